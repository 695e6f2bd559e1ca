import { validate as isUuid } from 'uuid';
import { toQueue } from '../rabbitmq/topology.ts';
import { envelopeOf, readSendable, waitsOf } from './rows.ts';
import type { Sender } from './sender.ts';

export type ResendResult =
  { outcome: 'sent'; subscribers: string[] } | { outcome: 'not_found' | 'not_confirmed' };

/** The copies are extras: they use up no resend and stop no timer. */
export async function resendByHand(sender: Sender, messageId: string): Promise<ResendResult> {
  const [row] = await readSendable(sender, isUuid(messageId) ? [messageId.toLowerCase()] : []);
  if (!row) return { outcome: 'not_found' };
  if (!sender.broker.canPublish) return { outcome: 'not_confirmed' };

  const targets = [...waitsOf(sender, row)].flatMap(([to, { state }]) =>
    state === 'discarded' ? [] : to,
  );
  const outcomes = await Promise.all(
    targets.map(({ queue }) => sender.broker.publish(toQueue(queue), envelopeOf(row))),
  );
  return outcomes.every((outcome) => outcome === 'confirmed')
    ? { outcome: 'sent', subscribers: targets.map(({ subscriber }) => subscriber) }
    : { outcome: 'not_confirmed' };
}
