import { orderId, text, zone } from '@waybill/contracts';
import type { Kysely } from 'kysely';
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
    items: rows.slice(0, limit).map(({ courier_id, name, zone, active }) => ({
      courierId: courier_id,
      name,
      zone,
      active: active === 1,
    })),
    nextCursor: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  };
}
