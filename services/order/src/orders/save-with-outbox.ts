import { orderCreated } from '@waybill/contracts';
import type { Outbox } from '@waybill/messaging';
import type { Tables } from '../tables.ts';
import type { SaveOrders } from './place-order.ts';
import { insertOrders } from './rows.ts';
import { traceContextOf } from './traces.ts';

/** The heart of the pattern: the orders and their messages commit together, or not at all. */
export function saveWithOutbox(outbox: Outbox<Tables>): SaveOrders {
  return (orders) =>
    outbox.transaction(async (trx) => {
      await insertOrders(trx, orders);
      await outbox.add(trx, orderCreated, orders, { traceContextOf });
    });
}
