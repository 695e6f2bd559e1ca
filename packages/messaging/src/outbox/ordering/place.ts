import { Positions } from '../../protocol/gate.ts';
import {
  joinLines,
  type Placed,
  readLastPositions,
  readUnplaced,
  writePositions,
} from '../store/lines.ts';
import type { NewRow, OutboxStore, Query } from '../store/store.ts';
import type { LineEntry } from '../store/tables.ts';
import { parseWaits } from '../stored-waits.ts';

/**
 * Gives a position to each stored row of these subjects that has none, and then to the `added` rows,
 * which it answers. So an unordered message costs nothing until an ordered one comes after it.
 *
 * The search takes no locks, since it may run in the user's transaction. If its snapshot lacks a row
 * that has just been committed, `placeMissedRows` makes up for that.
 */
export async function placeRows(
  store: OutboxStore,
  query: Query,
  subjects: string[],
  added: NewRow[],
): Promise<(NewRow & Placed)[]> {
  const distinct = [...new Set(subjects)];
  const unplaced = await readUnplaced(store, query, distinct);
  const positions = new Positions(await readLastPositions(store, query, distinct));
  const wanted = unplaced.map(({ message_id, subject, time }) => ({
    message_id,
    position: positions.asOf(subject, time),
  }));
  const stored = await writePositions(store, query, wanted);
  const now = await store.db.readClock(query);
  const fresh = added.map((row) => ({ ...row, position: positions.next(row.subject, now) }));
  await joinLines(store, query, [...stored, ...fresh].flatMap(entriesOf));
  return fresh;
}

/**
 * Called before any held message is released, so that none passes an earlier row that has no
 * position yet. It also places scheduled rows whose time has come.
 */
export async function placeMissedRows(store: OutboxStore, subjects: string[]): Promise<void> {
  const missed = await readUnplaced(store, store.db.query, [...new Set(subjects)]);
  if (missed.length === 0) return;
  await store.db.ownTransaction((query) =>
    placeRows(
      store,
      query,
      missed.map(({ subject }) => subject),
      [],
    ),
  );
}

/** An entry for each subscriber that has yet to handle the row. */
function entriesOf({ message_id, subject, subscribers, position }: Placed): LineEntry[] {
  return Object.entries(parseWaits(subscribers))
    .filter(([, wait]) => wait.state !== 'handled')
    .map(([subscriber]) => ({ subject, subscriber, position, message_id }));
}
