import { validate as isUuid } from 'uuid';
import { toQueue } from '../broker/topology.ts';
import { envelopeOf } from './publish.ts';
import type { Sender } from './sender.ts';
import { readWaits } from './stored-waits.ts';

export type ResendResult =
  { outcome: 'sent'; subscribers: string[] } | { outcome: 'not_found' | 'not_confirmed' };

/** The copies are extras: they use up no resend and stop no timer. */
export async function resendByHand(
  { store, broker, catalogue }: Sender,
  messageId: string,
): Promise<ResendResult> {
  const [row] = await store.readRows(isUuid(messageId) ? [messageId.toLowerCase()] : []);
  if (!row) return { outcome: 'not_found' };
  if (!broker.canPublish) return { outcome: 'not_confirmed' };

  const targets = readWaits(catalogue, row).filter(({ wait }) => wait.state !== 'discarded');
  const outcomes = await Promise.all(
    targets.map(({ to }) => broker.publish(toQueue(to.queue), envelopeOf(row))),
  );
  return outcomes.every((outcome) => outcome === 'confirmed')
    ? { outcome: 'sent', subscribers: targets.map(({ to }) => to.subscriber) }
    : { outcome: 'not_confirmed' };
}
