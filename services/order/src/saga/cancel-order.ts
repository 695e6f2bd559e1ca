import type { Outbox } from '@waybill/messaging';
import { Problem } from '@waybill/runtime';
import type { Config } from '../config.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import type { Tables } from '../tables.ts';
import { applyEvent, lockOrder } from './apply-event.ts';

export type CancelOrder = (orderId: string) => Promise<StoredOrder>;

export function orderCanceller(outbox: Outbox<Tables>, mode: Config['DELIVERY_MODE']): CancelOrder {
  return (orderId) =>
    outbox.transaction(async (trx) => {
      const row = await lockOrder(trx, orderId);
      if (!row) throw new Problem(404, 'orderId: there is no such order');
      // Such an order has no outbox row to wait behind, so its cancellation could overtake it.
      if (row.callback_time)
        throw new Problem(409, "orderId: was placed in callback mode, and can't be cancelled");
      if (mode === 'callback')
        throw new Problem(409, "orders can't be cancelled while DELIVERY_MODE is callback");
      return applyEvent(trx, outbox, row, 'cancel');
    });
}
