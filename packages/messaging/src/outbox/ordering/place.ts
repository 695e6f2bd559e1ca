import { Positions } from '../../protocol/gate.ts';
import { joinLines, readLastPositions, readUnplaced, writePositions } from '../store/lines.ts';
import type { NewRow, OutboxStore, Query } from '../store/store.ts';
import type { LineEntry } from '../store/tables.ts';
import { parseWaits } from '../stored-waits.ts';

type Placed = Pick<NewRow, 'message_id' | 'subject' | 'subscribers'> & { position: number };

/**
 * Gives a position to each stored row of these subjects that has none, and then to the `added` rows,
 * and lines them up. So an unordered message costs nothing until an ordered one comes after it.
 *
 * The reads take no locks, since they may run in the user's transaction. If its snapshot lacks a row
 * that has just been committed, the gate calls this again before it lets anything pass.
 */
export async function placeRows(
  store: OutboxStore,
  query: Query,
  subjects: string[],
  added: NewRow[] = [],
): Promise<void> {
  const distinct = [...new Set(subjects)];
  const unplaced = await readUnplaced(store, query, distinct);
  if (unplaced.length === 0 && added.length === 0) return;
  const last = await readLastPositions(store, query, distinct);
  const positions = new Map(distinct.map((subject) => [subject, new Positions(last.get(subject))]));
  const positionsOf = (subject: string): Positions => positions.get(subject) ?? new Positions();

  const stored = unplaced.map((row) => ({
    ...row,
    position: positionsOf(row.subject).asOf(row.time),
  }));
  await writePositions(store, query, stored);
  const now = added.length > 0 ? await store.db.readClock(query) : 0;
  const fresh = added.map((row) =>
    Object.assign(row, { position: positionsOf(row.subject).next(now) }),
  );
  await joinLines(store, query, [...stored, ...fresh].flatMap(entriesOf));
}

/** An entry for each subscriber that has yet to handle the row. */
function entriesOf({ message_id, subject, subscribers, position }: Placed): LineEntry[] {
  return Object.entries(parseWaits(subscribers))
    .filter(([, wait]) => wait.state !== 'handled')
    .map(([subscriber]) => ({ subject, subscriber, position, message_id }));
}
