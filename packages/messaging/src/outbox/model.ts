import { z } from 'zod';

export const messageStatusSchema = z.enum(['pending', 'sent', 'completed', 'failed', 'discarded']);

export const subscriberStateSchema = z.enum(['awaiting', 'handled', 'parked', 'discarded']);

const time = z.iso.datetime();

export const outboxMessageSchema = z.object({
  messageId: z.string(),
  type: z.string(),
  subject: z.string(),
  destination: z.string(),
  status: messageStatusSchema,
  retryCount: z.int().describe('Resends, and sends that the broker refused'),
  createTime: time,
  sentTime: time
    .nullable()
    .describe('When its confirm, or the receipts that overtook it, were recorded'),
  subscribers: z.record(
    z.string(),
    z.object({
      state: subscriberStateSchema,
      receiptTime: time.nullable(),
      resends: z.int(),
      resendTime: time.nullable(),
    }),
  ),
});

export type MessageStatus = z.infer<typeof messageStatusSchema>;
export type SubscriberState = z.infer<typeof subscriberStateSchema>;
export type OutboxMessage = z.infer<typeof outboxMessageSchema>;

export interface MessageFilter {
  status?: MessageStatus;
  subject?: string;
}
