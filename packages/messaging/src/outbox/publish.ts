import type { Envelope } from '../broker/envelope.ts';
import { type Route, toExchange, toQueue } from '../broker/topology.ts';
import type { Outcome } from '../broker/transport.ts';
import type { Sender } from './sender.ts';
import type { Sendable } from './store/store.ts';
import { readWaits } from './stored-waits.ts';

/** Publishes the rows side by side, and sorts them by the broker's answers. */
export async function publishRows(
  sender: Sender,
  rows: Sendable[],
): Promise<{ confirmed: Sendable[]; refused: Sendable[] }> {
  const observe = sender.metrics.confirmSeconds.startTimer({ table: sender.table });
  const outcomes = await Promise.all(rows.map((row) => publishRow(sender, row)));
  observe();
  const having = (outcome: Outcome): Sendable[] => rows.filter((_, n) => outcomes[n] === outcome);
  return { confirmed: having('confirmed'), refused: having('refused') };
}

async function publishRow(sender: Sender, row: Sendable): Promise<Outcome> {
  const envelope = envelopeOf(row);
  const publishing = routesOf(sender, row).map((route) => sender.broker.publish(route, envelope));
  return (await Promise.all(publishing)).find((one) => one !== 'confirmed') ?? 'confirmed';
}

/** A fanout that was refused may have reached some queues. Whoever has answered is left out. */
function routesOf({ catalogue }: Sender, row: Sendable): Route[] {
  const waits = readWaits(catalogue, row);
  const awaited = waits.filter(({ wait }) => wait.state === 'awaiting');
  const isFanout = catalogue.messageOf(row.type)?.exchange === row.destination;
  if (isFanout && awaited.length === waits.length) return [toExchange(row.destination)];
  return awaited.map(({ to }) => toQueue(to.queue));
}

export function envelopeOf(row: Sendable): Envelope {
  return {
    id: row.message_id,
    type: row.type,
    timestamp: row.timestamp,
    body: Buffer.from(row.content),
    headers: { traceparent: row.traceparent ?? undefined },
  };
}
