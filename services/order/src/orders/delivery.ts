import { type Order, order } from '@waybill/contracts';
import { messageStatusSchema, type Outbox, subscriberStateSchema } from '@waybill/messaging';
import { z } from 'zod';
import type { Tables } from '../tables.ts';

export const trackedOrder = order.extend({
  delivery: z.object({
    status: z.enum([...messageStatusSchema.options, 'untracked']),
    messageId: z.string().nullable(),
    subscribers: z.record(z.string(), subscriberStateSchema),
  }),
});

/** Adds how far each order's message has come. */
export async function track(
  outbox: Outbox<Tables>,
  orders: Order[],
): Promise<z.infer<typeof trackedOrder>[]> {
  const messages = await outbox.find(orders.map(({ orderId }) => orderId));
  const byOrderId = new Map(messages.map((message) => [message.subject, message]));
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
