import { orderId, text, zone } from '@waybill/contracts';
import { isDuplicateKey } from '@waybill/runtime';
import type { Kysely, Selectable } from 'kysely';
import { z } from 'zod';
import type { Tables } from '../tables.ts';

export const courier = z.object({
  /** The same rule as for an order's id. */
  courierId: orderId,
  name: text(100, z.string().trim()),
  zone,
  active: z.boolean(),
});

type Courier = z.infer<typeof courier>;

export async function activeCouriersByZone(
  db: Kysely<Tables>,
  zones: string[],
): Promise<Map<string, { courier_id: string }[]>> {
  const rows = await db
    .selectFrom('courier')
    .select(['zone', 'courier_id'])
    .where('zone', 'in', [...new Set(zones)])
    .where('active', '=', 1)
    .execute();
  return Map.groupBy(rows, (row) => row.zone);
}

export async function saveCourier(
  db: Kysely<Tables>,
  { courierId, active, ...rest }: Courier,
): Promise<void> {
  const columns = { ...rest, active: Number(active) };
  await db
    .insertInto('courier')
    .values({ courier_id: courierId, ...columns })
    .onDuplicateKeyUpdate(columns)
    .execute();
}

/** False if the id is taken. The unique key decides, so of two at once only one is added. */
export async function addCourier(
  db: Kysely<Tables>,
  { courierId, name, zone, active }: Courier,
): Promise<boolean> {
  try {
    await db
      .insertInto('courier')
      .values({ courier_id: courierId, name, zone, active: Number(active) })
      .execute();
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** Writes only the fields that are given, so it undoes nobody's change to another one. */
export async function changeCourier(
  db: Kysely<Tables>,
  courierId: string,
  { name, zone, active }: Partial<Courier>,
): Promise<Courier | undefined> {
  await db
    .updateTable('courier')
    .set({ name, zone, active: active === undefined ? undefined : Number(active) })
    .where('courier_id', '=', courierId)
    .execute();
  const row = await db
    .selectFrom('courier')
    .selectAll()
    .where('courier_id', '=', courierId)
    .executeTakeFirst();
  return row && toCourier(row);
}

export async function listCouriers(
  db: Kysely<Tables>,
  { limit, cursor }: { limit: number; cursor?: string },
): Promise<{ items: Courier[]; nextCursor: string | null }> {
  const rows = await db
    .selectFrom('courier')
    .selectAll()
    .$if(cursor !== undefined, (query) => query.where('id', '<', Number(cursor)))
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  return {
    items: rows.slice(0, limit).map(toCourier),
    nextCursor: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  };
}

function toCourier({ courier_id, name, zone, active }: Selectable<Tables['courier']>): Courier {
  return { courierId: courier_id, name, zone, active: active === 1 };
}
