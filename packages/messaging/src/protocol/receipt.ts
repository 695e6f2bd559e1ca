import { z } from 'zod';

/** One subscriber of one type of message. Its queue identifies it. */
export interface Subscription {
  type: string;
  subscriber: string;
  queue: string;
}

/** What a type or a subscriber may be called. */
export const NAME = /^[\w.:-]{1,100}$/;

export const RECEIPT_TYPE = 'waybill.receipt';

const about = {
  type: z.string(),
  subscriber: z.string(),
  messageIds: z.array(z.string().max(255)),
  /** The redelivery that it is about. The worker always names one, and 0 is the first delivery. */
  round: z
    .int()
    .min(0)
    .max(2 ** 30)
    .optional(),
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
  // "I read this type from this queue, so await me." It is about no message.
  z.object({
    ...about,
    state: z.literal('registered'),
    type: z.string().regex(NAME),
    subscriber: z.string().regex(NAME),
    queue: z.string().refine((name) => name !== '' && Buffer.byteLength(name) <= 255),
  }),
]);

export type Receipt = z.infer<typeof receiptSchema>;
export type ReceiptState = Exclude<Receipt['state'], 'delayed' | 'registered'>;
