import { crc32 } from 'node:zlib';
import type { Order } from '@waybill/contracts';
import type { Delivery } from '@waybill/messaging';
import { sql, type Transaction } from 'kysely';
import type { Tables } from '../tables.ts';
import { activeCouriersByZone } from './couriers.ts';

class NoCourier extends Error {
  readonly code = 'no_courier';
}

/** Gives each order to a courier of its zone. One that has none fails, and holds up no other. */
export async function dispatchOrders(
  trx: Transaction<Tables>,
  deliveries: Delivery<Order>[],
): Promise<void> {
  const zones = deliveries.map(({ payload }) => payload.zone);
  const couriersByZone = await activeCouriersByZone(trx, zones);
  const now = new Date();

  const rows = deliveries.flatMap(({ payload, fail }) => {
    const { orderId, userId, orderContent, zone, createTime } = payload;
    const couriers = couriersByZone.get(zone) ?? [];
    // A hash spreads the load with no counter for replicas to fight over.
    const courier = couriers[crc32(orderId) % couriers.length];
    if (!courier) {
      fail(new NoCourier(`no active courier in zone ${JSON.stringify(zone)}`));
      return [];
    }
    return {
      order_id: orderId,
      user_id: userId,
      order_content: orderContent,
      zone,
      courier_id: courier.courier_id,
      create_time: new Date(createTime),
      dispatch_time: now,
    };
  });
  // After a `fail` the inbox rolls this back, and runs the batch again without the failed orders.
  if (rows.length < deliveries.length) return;

  // The inbox stops a message that comes twice; the key stops an order that comes in two messages.
  await trx
    .insertInto('dispatch')
    .values(rows)
    .onDuplicateKeyUpdate({ order_id: sql`order_id` })
    .execute();
}
