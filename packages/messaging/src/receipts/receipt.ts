import { z } from 'zod';
import type { Subscription } from '../catalogue.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import type { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { RECEIPT_EXCHANGE } from '../rabbitmq/topology.ts';
import { readPayload } from '../read-payload.ts';

export const RECEIPT_TYPE = 'waybill.receipt';

export const receiptSchema = z.object({
  type: z.string(),
  subscriber: z.string(),
  state: z.enum(['handled', 'parked', 'discarded']),
  messageIds: z.array(z.string().max(255)),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type ReceiptState = Receipt['state'];

/**
 * Nobody waits for a receipt's confirm. If it is lost, the sender's timer runs on, and whoever gets
 * the next copy answers again.
 */
export function sendReceipt(
  broker: RabbitMq,
  { message: { type }, subscriber }: Subscription,
  state: ReceiptState,
  messageIds: string[],
): void {
  if (messageIds.length === 0) return;
  const receipt: Receipt = { type, subscriber, state, messageIds };
  const body = Buffer.from(JSON.stringify(receipt));
  void broker.publish(
    { exchange: RECEIPT_EXCHANGE, key: type },
    { id: undefined, type: RECEIPT_TYPE, timestamp: undefined, body, headers: {} },
  );
}

/** One that can't be read is as good as lost, and is logged and dropped. */
export function readReceipts(broker: RabbitMq, batch: Envelope[]): Receipt[] {
  return batch.flatMap(({ body }) => {
    const read = readPayload(receiptSchema, body);
    if ('payload' in read) return read.payload;
    broker.logger.warn({ cause: read.problem }, 'dropped a receipt that could not be read');
    return [];
  });
}
