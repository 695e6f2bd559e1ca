import { orderCreated } from '@waybill/contracts';
import { messageStatusSchema, type Outbox, subscriberStateSchema } from '@waybill/messaging';
import { z } from 'zod';
import type { Tables } from '../tables.ts';
import { orderAnswer, type StoredOrder } from './stored-order.ts';

export const trackedOrder = orderAnswer.extend({
  delivery: z.object({
    status: z.enum([...messageStatusSchema.options, 'untracked']),
    messageId: z.string().nullable(),
    subscribers: z.record(z.string(), subscriberStateSchema),
  }),
});

/** Adds how far each order's `order.created` has come. */
export async function track(
  outbox: Outbox<Tables>,
  orders: StoredOrder[],
): Promise<z.infer<typeof trackedOrder>[]> {
  const messages = await outbox.find(orders.map(({ orderId }) => orderId));
  const created = messages.filter(({ type }) => type === orderCreated.type);
  const byOrderId = new Map(created.map((message) => [message.subject, message]));
  return orders.map((one) => {
    const message = byOrderId.get(one.orderId);
    const states = Object.entries(message?.subscribers ?? {}).map(([name, { state }]) => [
      name,
      state,
    ]);
    return {
      ...one,
      delivery: {
        status: message?.status ?? 'untracked',
        messageId: message?.messageId ?? null,
        subscribers: Object.fromEntries(states),
      },
    };
  });
}
