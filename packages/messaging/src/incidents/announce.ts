import { sendReceipt } from '../broker/receipts.ts';
import { announcementOf } from '../protocol/incident-status.ts';
import { claimAnnouncements } from './store/due.ts';
import type { Worker } from './worker.ts';

/**
 * Tells the sender the status of one batch of incidents. It will be told again, ever less often,
 * for as long as they exist: the repetition makes up for a receipt that is lost or overtaken.
 */
export async function announce(worker: Worker): Promise<number> {
  const { db, broker, catalogue, receiptTimeoutMs } = worker;
  const rows = broker.canPublish ? await claimAnnouncements(db, receiptTimeoutMs) : [];
  // The answer to an announcement comes through a binding whose loss nothing else would show.
  if (rows.length > 0) await broker.redeclare();
  for (const [to, its] of Map.groupBy(rows, (row) => catalogue.find(row.type, row.subscriber))) {
    for (const [state, alike] of Map.groupBy(its, (row) => announcementOf(row.status))) {
      const messages = alike.map((row) => ({ id: row.message_id }));
      if (to) sendReceipt(worker, to, state, messages);
    }
  }
  return rows.length;
}
