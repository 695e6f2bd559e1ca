import { sql } from 'kysely';
import { type Alerter, STALL_REPEAT_MS } from '../monitoring/alert.ts';
import type { Store } from './tables.ts';

/** The messages that a check has found without a receipt, and that still have none. */
export interface Backlog {
  count: number;
  oldestMs: number;
}

export async function readBacklog({ db, message }: Store): Promise<Backlog> {
  const { count, oldestMs } = await db.query
    .selectFrom('receipt')
    .select(sql`count(distinct message_id)`.as('count'))
    .select(sql`coalesce(${db.now()} - min(first_sent_at), 0)`.as('oldestMs'))
    .where('state', '=', 'awaiting')
    .where('subscriber', 'in', Object.keys(message.subscribers))
    .executeTakeFirstOrThrow();
  return { count: Number(count), oldestMs: Number(oldestMs) };
}

/** A pass that alerts when the oldest of them is too old: once in each replica, then hourly. */
export function stallWatcher(
  store: Store,
  stallAlertMs: number,
  alert: Alerter,
): () => Promise<void> {
  let quietUntil = 0;
  const silence = async (ms: number): Promise<void> => {
    quietUntil = store.clock.now() + ms;
  };
  return async () => {
    const { count, oldestMs } = await readBacklog(store);
    if (oldestMs < stallAlertMs / 2) quietUntil = 0;
    if (oldestMs < stallAlertMs || store.clock.now() < quietUntil) return;
    const text = `Stall in ${store.message.type}: ${count} still not handled, the oldest for ${Math.round(oldestMs / 1000)} s.`;
    await alert({ kind: 'stall', text, count }, silence);
    await silence(STALL_REPEAT_MS);
  };
}
