import type { Order } from '@waybill/contracts';
import type { DirectSender } from '@waybill/messaging/callback';
import { type Kysely, sql } from 'kysely';
import type { SaveOrders } from '../orders/place-order.ts';
import { insertOrders } from '../orders/rows.ts';
import type { Tables } from '../tables.ts';

export function saveThenPublish(db: Kysely<Tables>, sender: DirectSender<Order>): SaveOrders {
  const publish = sender.publisher();
  return async (orders) => {
    await db.transaction().execute((trx) => insertOrders(trx, orders, sql`now(3)`));
    // A crash here loses the messages and their check. Only the reconciler finds these orders.
    publish(orders);
  };
}
