import { sql } from 'kysely';
import type { Subscription } from '../../protocol/receipt.ts';
import { idsOf, type OutboxStore } from './store.ts';
import { type Registration, STATUS } from './tables.ts';

type Key = Pick<Subscription, 'type' | 'subscriber'>;

export function readRegistrations({ db, table }: OutboxStore): Promise<Registration[]> {
  const select = db.query.selectFrom(`${table}_subscriber`).selectAll();
  return select.orderBy('type').orderBy('subscriber').execute();
}

/** A retired subscriber comes back only once it `may_return`, and then as a new generation. */
export async function saveRegistration(
  { db, table }: OutboxStore,
  { type, subscriber, queue }: Subscription,
): Promise<void> {
  const row = { type, subscriber, queue, generation: 1, may_return: 0 };
  const insert = db.query.insertInto(`${table}_subscriber`).values(row);
  await db.dialect.upsert(insert, ['type', 'subscriber'], { queue }).execute();
  await db.query
    .updateTable(`${table}_subscriber`)
    .set({ generation: sql`generation + 1`, retired_at: null, may_return: 0 })
    .where((eb) => eb.and({ type, subscriber, may_return: 1 }))
    .execute();
}

/** False if it isn't registered. */
export async function markRetired({ db, table }: OutboxStore, key: Key): Promise<boolean> {
  const { numUpdatedRows } = await db.query
    .updateTable(`${table}_subscriber`)
    .set({ retired_at: db.now() })
    .where((eb) => eb.and(key))
    .where('retired_at', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function allowReturn(
  { db, table }: OutboxStore,
  { type, subscriber, generation }: Registration,
): Promise<void> {
  const update = db.query.updateTable(`${table}_subscriber`).set({ may_return: 1 });
  await update.where((eb) => eb.and({ type, subscriber, generation })).execute();
}

/** The unfinished rows that may have a wait for this subscriber. */
export async function findRowsAwaiting(
  { db, table }: OutboxStore,
  { type, subscriber }: Key,
): Promise<string[]> {
  const { rows } = await sql<{ message_id: string }>`
    select message_id from ${db.dialect.byIndex(table, 'by_status')}
    where status in (${STATUS.sent}, ${STATUS.failed}) and type = ${type}
      and subscribers like ${`%"${subscriber}"%`}`.execute(db.query);
  return idsOf(rows).sort();
}
