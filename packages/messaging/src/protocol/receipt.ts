import { z } from 'zod';

/** One subscriber of one type of message. Its queue identifies it. */
export interface Subscription {
  type: string;
  subscriber: string;
  queue: string;
}

export const RECEIPT_TYPE = 'waybill.receipt';

const about = {
  type: z.string(),
  subscriber: z.string(),
  messageIds: z.array(z.string().max(255)),
};

export const receiptSchema = z.discriminatedUnion('state', [
  z.object({ ...about, state: z.enum(['handled', 'parked', 'discarded']) }),
  // "I have these, so wait this much longer." It carries a duration, because clocks differ.
  z.object({
    ...about,
    state: z.literal('delayed'),
    delayMs: z
      .int()
      .min(0)
      .max(2 ** 32),
  }),
]);

export type Receipt = z.infer<typeof receiptSchema>;
export type ReceiptState = Exclude<Receipt['state'], 'delayed'>;
