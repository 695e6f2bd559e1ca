import type { Outcome } from '../broker/transport.ts';
import { publishTo } from './copies.ts';
import { releaseRows } from './ordering/release.ts';
import { noteDeparture } from './schedule.ts';
import type { Sender } from './sender.ts';
import { idsOf, type Sendable } from './store/store.ts';
import { type AddressedWait, readWaits } from './stored-waits.ts';

/** Publishes pending rows side by side, and sorts them by the broker's answers. */
export async function publishRows(
  sender: Sender,
  rows: Sendable[],
): Promise<{ confirmed: string[]; refused: string[] }> {
  // The ordering gate publishes what it releases, and sets `sentAt` a moment ahead meanwhile. Such
  // a wait is skipped here, like one that the gate still holds.
  const isInLine = rows.some(({ position }) => position !== null);
  const now = isInLine ? await sender.store.db.readClock() : Number.POSITIVE_INFINITY;
  const isUpToTheGate = ({ wait }: AddressedWait): boolean => wait.held || (wait.sentAt ?? 0) > now;

  const held: Sendable[] = [];
  const observe = sender.metrics.confirmSeconds.startTimer({ table: sender.table });
  const publishing = rows.map((row): Outcome | Promise<Outcome> => {
    noteDeparture(sender, row);
    const waits = readWaits(sender.catalogue, row);
    // An earlier publish that was refused may still have reached some of the queues. So a
    // subscriber that has answered is left out.
    const targets = waits.filter((one) => one.wait.state === 'awaiting' && !isUpToTheGate(one));
    const isHeld = waits.some(isUpToTheGate);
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
