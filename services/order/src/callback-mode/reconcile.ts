import { type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '../tables.ts';

const BATCH = 500;

type Position = Omit<Tables['reconciler_position'], 'id'>;

/**
 * Has the next batch of callback-mode orders checked, and moves the stored position past them.
 * Replicas may check the same batch, which is harmless.
 */
export async function reconcile(
  db: Kysely<Tables>,
  minAgeMs: number,
  check: (orderIds: string[]) => Promise<unknown>,
): Promise<number> {
  const position = await readPosition(db);
  const orders = await ordersAfter(db, position)
    .select(['callback_time', 'order_id'])
    .where('callback_time', '<', sql<Date>`now(3) - interval ${minAgeMs * 1000} microsecond`)
    .orderBy('callback_time')
    .orderBy('order_id')
    .limit(BATCH)
    // Orders don't commit in the order of their times. A plain read would pass over a late one.
    .forShare()
    .$castTo<Position>()
    .execute();
  const last = orders.at(-1);
  if (!last) return 0;

  await check(orders.map((order) => order.order_id));
  await db
    .updateTable('reconciler_position')
    .set(last)
    .where((eb) => eb.and(position))
    .execute();
  return orders.length;
}

export async function countUnreconciled(db: Kysely<Tables>): Promise<number> {
  const { count } = await ordersAfter(db, await readPosition(db))
    .select(db.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return Number(count);
}

function readPosition(db: Kysely<Tables>): Promise<Position> {
  return db
    .selectFrom('reconciler_position')
    .select(['callback_time', 'order_id'])
    .executeTakeFirstOrThrow();
}

function ordersAfter(
  db: Kysely<Tables>,
  { callback_time: time, order_id: id }: Position,
): SelectQueryBuilder<Tables, 'order_info', object> {
  return db
    .selectFrom('order_info')
    .where('callback_time', '>=', time)
    .where((eb) => eb('callback_time', '>', time).or('order_id', '>', id));
}
