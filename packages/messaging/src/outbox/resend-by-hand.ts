import { validate as isUuid } from 'uuid';
import { publishCopy } from './copies.ts';
import type { Sender } from './sender.ts';
import { awaitsItsTime, readWaits } from './stored-waits.ts';

export type ResendResult =
  { outcome: 'sent'; subscribers: string[] } | { outcome: 'not_found' | 'not_confirmed' };

/** These copies change no wait: they don't count as resends, and don't put off the next one. */
export async function resendByHand(sender: Sender, messageId: string): Promise<ResendResult> {
  const { store, broker, catalogue } = sender;
  const [row] = await store.readRows(isUuid(messageId) ? [messageId.toLowerCase()] : []);
  if (!row) return { outcome: 'not_found' };
  if (!broker.canPublish) return { outcome: 'not_confirmed' };

  const waits = awaitsItsTime(row) ? [] : readWaits(catalogue, row);
  const targets = waits.filter(({ wait }) => wait.state !== 'discarded' && !wait.held);
  const outcomes = await Promise.all(targets.map((one) => publishCopy(sender, row, one)));
  return outcomes.every((outcome) => outcome === 'confirmed')
    ? { outcome: 'sent', subscribers: targets.map(({ to }) => to.subscriber) }
    : { outcome: 'not_confirmed' };
}
