import type { Envelope } from '../broker/envelope.ts';
import { TO_DEAD_LETTERS, toExchange, toQueue } from '../broker/topology.ts';
import type { Outcome } from '../broker/transport.ts';
import type { Sender } from './sender.ts';
import type { Sendable } from './store/store.ts';
import { type AddressedWait, readWaits } from './stored-waits.ts';

/**
 * Publishes a row for these subscribers. If every subscriber is due the same copy, it goes once to
 * the exchange. Otherwise each copy goes straight to its subscriber's queue.
 */
export async function publishTo(
  sender: Sender,
  row: Sendable,
  targets: AddressedWait[],
): Promise<Outcome> {
  const { broker, catalogue } = sender;
  const [first] = targets;
  if (!first) return 'confirmed';
  const message = catalogue.messageOf(row.type);
  // The exchange would also reach a subscriber that was added after this row. An ordered message is
  // not in that subscriber's line, so it could arrive there out of turn.
  const readers = message?.ordered
    ? catalogue.subscriptions.filter(({ type }) => type === row.type)
    : [];
  const isForAllAlike =
    message?.exchange === row.destination &&
    readers.every((reader) => targets.some(({ to }) => to === reader)) &&
    targets.every(({ wait }) => wait.timestamp === first.wait.timestamp && !wait.round) &&
    targets.length === readWaits(catalogue, row).length;
  if (isForAllAlike) return broker.publish(toExchange(row.destination), envelopeOf(row, first));
  const outcomes = await Promise.all(targets.map((one) => publishCopy(sender, row, one)));
  return outcomes.find((outcome) => outcome !== 'confirmed') ?? 'confirmed';
}

export function publishCopy(
  { broker }: Sender,
  row: Sendable,
  target: AddressedWait,
): Promise<Outcome> {
  return broker.publish(toQueue(target.to.queue), envelopeOf(row, target));
}

/** Sends a dead letter on this subscriber's behalf. It becomes an incident with no further run. */
export function publishDeadLetter(
  { broker }: Sender,
  row: Sendable,
  target: AddressedWait,
  reason: 'no_receipt' | 'follows_discarded',
  error: string,
): Promise<Outcome> {
  const envelope = envelopeOf(row, target);
  const headers = {
    ...envelope.headers,
    ...target.to,
    subject: row.subject,
    reason,
    error,
    lastRun: true,
  };
  return broker.publish(TO_DEAD_LETTERS, { ...envelope, headers });
}

function envelopeOf(row: Sendable, { wait }: AddressedWait): Envelope {
  return {
    id: row.message_id,
    type: row.type,
    timestamp: wait.timestamp ?? row.timestamp,
    body: Buffer.from(row.content),
    headers: { traceparent: row.traceparent ?? undefined, round: wait.round },
  };
}
