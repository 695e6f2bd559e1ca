import { hash } from 'node:crypto';
import { type Order, order, type Payment } from '@waybill/contracts';
import { z } from 'zod';
import { CANCEL_REASONS, ORDER_STATES } from '../saga/state-table.ts';

export type OrderWithPayment = Order & Payment;

/** An answer has these fields and no others, whatever a route returns. */
export const orderAnswer = order.extend({
  state: z.enum(ORDER_STATES),
  cancelReason: z.enum(CANCEL_REASONS).nullable(),
});

export interface StoredOrder extends z.infer<typeof orderAnswer> {
  /** Tells a repeated payment from a different one, without keeping the card. */
  paymentDigest: string | null;
}

/** A new order as it is first stored. */
export function asStored(wanted: Order | OrderWithPayment): StoredOrder {
  if (!('card' in wanted))
    return { ...wanted, state: 'placed', cancelReason: null, paymentDigest: null };
  const { amountCents, card, ...order } = wanted;
  // With the id in it, two orders' digests don't show that they have one card.
  const paymentDigest = hash('sha256', JSON.stringify([order.orderId, amountCents, card]));
  return { ...order, state: 'awaiting_payment', cancelReason: null, paymentDigest };
}
