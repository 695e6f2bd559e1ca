import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, ConsumeMessage } from 'amqplib';
import { takeBatch } from '../take-batch.ts';
import { type Envelope, readEnvelope } from './envelope.ts';
import { traceBatch } from './tracing.ts';

/** A message that was put back this often may be what keeps killing the process. */
const SUSPECT_DELIVERY_COUNT = 2;

export interface Received extends Envelope {
  /** Every header, as it arrived. */
  rawHeaders: Record<string, unknown>;
}

export interface ConsumerOptions {
  queue: string;
  prefetch: number;
  /** A rest after a batch of this size, so that batches grow. None is taken while the queue is behind. */
  restMs?: (batchSize: number) => number;
  /** Gets whatever has arrived. Resolving acks all of it; rejecting puts all of it back. */
  handle(batch: Received[]): Promise<void>;
  /** Rejects while deliveries can't be handled, so that they stay in the queue. */
  probe(): Promise<unknown>;
}

/**
 * Consumes on one channel until `stop`, or throws when the channel, the consumer or a batch fails.
 * Deliveries never leave this function unsettled, so none is acked on another channel than its own.
 */
export async function consume(
  channel: Channel,
  { queue, prefetch, restMs, handle }: ConsumerOptions,
  stop: AbortSignal,
  worked: () => void,
): Promise<void> {
  const arrived: ConsumeMessage[] = [];
  let ended: Error | undefined;
  let wake = (): void => {};
  const end = (cause: string): void => {
    ended ??= new Error(cause);
    wake();
  };
  const listen = async (count: number): Promise<string> => {
    await channel.prefetch(count);
    const { consumerTag } = await channel.consume(queue, (message) => {
      if (!message) return end(`the broker cancelled the consumer of ${queue}`);
      arrived.push(message);
      wake();
    });
    return consumerTag;
  };
  channel.once('close', () => end('the channel was closed'));
  const onStop = (): void => wake();
  stop.addEventListener('abort', onStop);

  try {
    // One message at a time, until one comes that is no suspect. A crash counts against everything
    // that was prefetched, so this way only the guilty message reaches the delivery limit.
    let cautious: string | undefined = await listen(1);
    while (!stop.aborted) {
      if (ended) throw ended;
      const batch = takeBatch(arrived, (message) => message.content.length);
      const last = batch.at(-1);
      if (!last) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      await traceBatch(queue, batch.map(receive), handle);
      if (cautious && !isSuspect(last)) {
        await channel.cancel(cautious);
        await listen(prefetch);
        cautious = undefined;
      }
      channel.ack(last, true);
      worked();
      const rest = batch.length < prefetch / 2 && restMs?.(batch.length);
      if (rest) await sleep(rest);
    }
  } finally {
    stop.removeEventListener('abort', onStop);
  }
}

function receive(message: ConsumeMessage): Received {
  return Object.assign(readEnvelope(message), { rawHeaders: message.properties.headers ?? {} });
}

function isSuspect({ properties }: ConsumeMessage): boolean {
  const count = properties.headers?.['x-delivery-count'];
  return typeof count === 'number' && count >= SUSPECT_DELIVERY_COUNT;
}
