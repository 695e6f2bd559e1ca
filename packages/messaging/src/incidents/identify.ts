import { readEnvelope } from '../broker/envelope.ts';
import { claimedOrigin, readDeadLetter } from './dead-letter.ts';
import { findUnidentified, identifyIncident } from './store/origins.ts';
import type { Worker } from './worker.ts';

/**
 * Reads the dead letters of one batch of `unknown` incidents again. One whose queue is known by now
 * gets its subscriber, and can be replayed.
 */
export async function identifyIncidents(worker: Worker): Promise<number> {
  const { db, directory } = worker;
  await directory.load();
  const queues = directory.subscriptions.map(({ queue }) => queue);
  const rows = await findUnidentified(db, queues);
  for (const { id, message_id: messageId, headers, body } of rows) {
    const received = readEnvelope({ messageId, headers: JSON.parse(headers) }, body);
    const claimed = claimedOrigin(received);
    if (claimed) await directory.learn([claimed]);
    await identifyIncident(db, id, readDeadLetter(worker, received));
  }
  return rows.length;
}
