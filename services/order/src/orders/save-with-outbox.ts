import { orderCreated } from '@waybill/contracts';
import type { Outbox } from '@waybill/messaging';
import type { Tables } from '../tables.ts';
import type { SaveOrders } from './place-order.ts';
import { insertOrders } from './rows.ts';
import { traceContextOf } from './traces.ts';

// Step 1: the orders and their messages are committed together, or not at all.
//
// A message begins as a `pending` row in a table of the same database, the outbox. So no crash can
// leave an order without its message, or a message without its order. After the commit, the outbox
// calls `relay` (step 2). If the process dies first, a sweep finds the row. If a client repeats an
// `orderId`, the primary key refuses the insert, so no second message is added.

export function saveWithOutbox(outbox: Outbox<Tables>): SaveOrders {
  return (orders) =>
    outbox.transaction(async (trx) => {
      await insertOrders(trx, orders);
      await outbox.add(trx, orderCreated, orders, { traceContextOf });
    });
}
