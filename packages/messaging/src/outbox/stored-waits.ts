import { LONGEST_WAIT_MS } from '../protocol/backoff.ts';
import { isOver, statusOf } from '../protocol/message-status.ts';
import type { Subscription } from '../protocol/receipt.ts';
import { overdueAt } from '../protocol/waits.ts';
import type { Roster, StoredWait } from './roster.ts';
import type { Line } from './store/lines.ts';
import type { Addressed, RowChange, Tracked } from './store/store.ts';
import { HELD, STATUS } from './store/tables.ts';

/** A row's wait for one subscriber. */
export interface AddressedWait {
  to: Subscription;
  wait: StoredWait;
}

/** The subscribers that the catalogue had when the row was added, less any since removed. */
export function readWaits(catalogue: Roster, row: Addressed): AddressedWait[] {
  const { type, destination } = row;
  const stored = Object.entries(parseWaits(row.subscribers));
  const known = stored.flatMap(([subscriber, wait]) => {
    const to = catalogue.subscriptionOf(type, subscriber, wait);
    return to ? { to, wait } : [];
  });
  if (known.length > 0) return known;

  // All of the row's subscribers were renamed or removed. If none of them has handled or discarded
  // the message, it is due to whoever reads its destination now. If nobody does, the old waits
  // stay, and the message ends before a person.
  const gone = stored.map(([subscriber, { registered: _, ...wait }]) => ({
    to: { type, subscriber, queue: destination },
    wait,
  }));
  if (gone.some(({ wait }) => isOver(wait))) return gone.filter(({ wait }) => isOver(wait));
  const isFanout = gone.length > 1 || catalogue.messageOf(type)?.exchange === destination;
  const heirs = catalogue.subscriptions.filter(
    (one) => one.type === type && (isFanout || one.queue === destination),
  );
  return heirs.length > 0
    ? awaiting(
        catalogue,
        heirs,
        gone.some(({ wait }) => wait.held),
      )
    : gone;
}

export function parseWaits(json: string): Record<string, StoredWait> {
  return JSON.parse(json);
}

export function awaiting(
  roster: Roster,
  subscriptions: readonly Subscription[],
  held = false,
): AddressedWait[] {
  return subscriptions.map((to) => ({ to, wait: roster.newWait(to, held) }));
}

/** The lines in which these rows are held. */
export function heldLinesOf(
  catalogue: Roster,
  rows: Addressed[],
): (Line & { message_id: string })[] {
  return rows.flatMap((row) =>
    readWaits(catalogue, row)
      .filter(({ wait }) => wait.held && !isOver(wait))
      .map(({ to }) => ({
        message_id: row.message_id,
        subject: row.subject,
        subscriber: to.subscriber,
      })),
  );
}

/** Padded with room for the receipts: a row that grows makes InnoDB split its page. */
export function writeWaits(waits: AddressedWait[]): string {
  const room = waits.reduce((length, { to }) => length + to.subscriber.length + 48, 0);
  const bySubscriber = Object.fromEntries(waits.map(({ to, wait }) => [to.subscriber, wait]));
  return JSON.stringify(bySubscriber).padEnd(room);
}

/** The columns that change when a row gets these waits. Undefined if none does. */
export function changeOf(row: Tracked, waits: AddressedWait[], now: number): RowChange | undefined {
  const states = waits.map(({ wait }) => wait);
  const change: RowChange = {};
  const subscribers = writeWaits(waits);
  if (subscribers !== row.subscribers) change.subscribers = subscribers;
  const since = waitingSince(row, states, now);
  if (since !== row.waiting_since) change.waiting_since = since;
  const status = STATUS[statusOf(states, row.sent_at !== null)];
  if (status !== row.status) {
    change.status = status;
    if (row.sent_at === null) change.sent_at = now;
    if (states.every(isOver)) change.due_at = now;
  }
  return Object.keys(change).length > 0 ? change : undefined;
}

/** A scheduled row that no sweep has claimed yet. */
export function awaitsItsTime(row: Tracked): boolean {
  return row.status === STATUS.pending && row.waiting_since === null;
}

/**
 * Whether it only waits for an earlier message, which is no stall. One that follows a discarded
 * message waits for the worker instead, and so can be part of a stall.
 */
export function waitsItsTurn({ held, followsDiscarded }: StoredWait): boolean {
  return held === true && !followsDiscarded;
}

function waitingSince(row: Tracked, waits: StoredWait[], now: number): number | null {
  const awaited = waits.filter(({ state }) => state === 'awaiting');
  if (awaited.length === 0 || awaitsItsTime(row)) return null;
  if (awaited.every(waitsItsTurn)) return HELD;
  return row.waiting_since === null || row.waiting_since === HELD ? now : row.waiting_since;
}

/**
 * When a sweep should next look at a row. If a wait is held, or is overdue and has had no remedy,
 * the pause is a quarter of its age, so that old rows are read ever less often.
 */
export function nextCheckAt(
  row: Tracked,
  waits: AddressedWait[],
  now: number,
  timeoutMs: number,
): number | undefined {
  const times = waits
    .filter(({ wait }) => !isOver(wait))
    .map(({ wait }) => {
      const age = Math.max(now - (wait.sentAt ?? row.scheduled_at ?? row.created_at), 0);
      const later = now + Math.min(age / 4, LONGEST_WAIT_MS);
      if (wait.held) return Math.max(later, now + timeoutMs);
      const time = overdueAt(wait, row.sent_at ?? now, timeoutMs);
      return time > now ? time : later;
    });
  // It is rounded up to a whole second, so that many rows get the same time and share one update.
  return times.length === 0 ? undefined : (Math.floor(Math.min(...times) / 1000) + 1) * 1000;
}
