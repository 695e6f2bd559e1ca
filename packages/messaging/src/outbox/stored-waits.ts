import type { Catalogue } from '../messages/catalogue.ts';
import { isOver, statusOf } from '../protocol/message-status.ts';
import type { Subscription } from '../protocol/receipt.ts';
import type { Wait } from '../protocol/waits.ts';
import type { Addressed, RowChange, Tracked } from './store/store.ts';
import { STATUS } from './store/tables.ts';

/** A row's wait for one subscriber. */
export interface Awaited {
  to: Subscription;
  wait: Wait;
}

/** The subscribers that the catalogue had when the row was added, less any since removed. */
export function readWaits(catalogue: Catalogue, row: Addressed): Awaited[] {
  const { type, destination } = row;
  const stored = Object.entries<Wait>(JSON.parse(row.subscribers));
  const known = stored.flatMap(([subscriber, wait]) => {
    const to = catalogue.find(type, subscriber);
    return to ? { to, wait } : [];
  });
  if (known.length > 0) return known;

  // All of them were renamed or removed. If nobody has dealt with the message, it is due to whoever
  // reads its destination now. Failing that it goes on waiting, and so ends before a person.
  const gone = stored.map(([subscriber, wait]) => ({
    to: { type, subscriber, queue: destination },
    wait,
  }));
  if (gone.some(({ wait }) => isOver(wait))) return gone.filter(({ wait }) => isOver(wait));
  const isFanout = gone.length > 1 || catalogue.messageOf(type)?.exchange === destination;
  const heirs = catalogue.subscriptions.filter(
    (one) => one.type === type && (isFanout || one.queue === destination),
  );
  return heirs.length > 0 ? awaiting(heirs) : gone;
}

export function awaiting(subscriptions: Subscription[]): Awaited[] {
  return subscriptions.map((to) => ({ to, wait: { state: 'awaiting' } }));
}

/** Padded with room for the receipts: a row that grows makes InnoDB split its page. */
export function writeWaits(waits: Awaited[]): string {
  const room = waits.reduce((length, { to }) => length + to.subscriber.length + 48, 0);
  const bySubscriber = Object.fromEntries(waits.map(({ to, wait }) => [to.subscriber, wait]));
  return JSON.stringify(bySubscriber).padEnd(room);
}

/** The columns that change when a row gets these waits. Undefined if none does. */
export function changeOf(row: Tracked, waits: Awaited[], now: number): RowChange | undefined {
  const states = waits.map(({ wait }) => wait);
  const status = STATUS[statusOf(states, row.sent_at !== null)];
  const change: RowChange = { subscribers: writeWaits(waits) };
  if (change.subscribers === row.subscribers && status === row.status) return undefined;
  if (status !== row.status) {
    change.status = status;
    if (row.sent_at === null) change.sent_at = now;
    if (states.every(isOver)) change.due_at = now;
  }
  if (!states.some(({ state }) => state === 'awaiting')) change.waiting_since = null;
  return change;
}
