import type { Outcome } from '../broker/transport.ts';
import { publishTo } from './copies.ts';
import { releaseRows } from './ordering/release.ts';
import { noteDeparture } from './schedule.ts';
import type { Sender } from './sender.ts';
import { idsOf, type Sendable } from './store/store.ts';
import { readWaits } from './stored-waits.ts';

/** Publishes pending rows side by side, and sorts them by the broker's answers. */
export async function publishRows(
  sender: Sender,
  rows: Sendable[],
): Promise<{ confirmed: string[]; refused: string[] }> {
  const held: Sendable[] = [];
  const observe = sender.metrics.confirmSeconds.startTimer({ table: sender.table });
  const publishing = rows.map((row): Outcome | Promise<Outcome> => {
    noteDeparture(sender, row);
    const waits = readWaits(sender.catalogue, row);
    // An earlier publish that was refused may still have reached some of the queues. So a
    // subscriber that has answered is left out.
    const targets = waits.filter(({ wait }) => wait.state === 'awaiting' && !wait.held);
    const isHeld = waits.some(({ wait }) => wait.held);
    if (isHeld) held.push(row);
    return isHeld && targets.length === 0 ? 'unknown' : publishTo(sender, row, targets);
  });
  const outcomes = await Promise.all(publishing);
  observe();
  await releaseRows(sender, held);
  const having = (outcome: Outcome): string[] =>
    idsOf(rows).filter((_, n) => outcomes[n] === outcome);
  return { confirmed: having('confirmed'), refused: having('refused') };
}
