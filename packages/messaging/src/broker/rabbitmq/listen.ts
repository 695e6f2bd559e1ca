import type { ChannelModel, ConsumeMessage } from 'amqplib';
import { type Received, readEnvelope } from '../envelope.ts';
import type { Channel, Listener } from '../transport.ts';
import { openChannel } from './channel.ts';

/** Consumes a queue on a channel of its own, so that no delivery is ever acked on another. */
export async function listen(
  model: ChannelModel,
  queue: string,
  listener: Listener,
): Promise<Channel> {
  const channel = await openChannel(model);
  const unacked = new Map<Received, ConsumeMessage>();
  let consumerTag: string | undefined;
  channel.once('close', () => listener.end(new Error('the channel was closed')));

  const receive = (message: ConsumeMessage | null): void => {
    if (!message) {
      listener.end(new Error(`the broker cancelled the consumer of ${queue}`));
      return;
    }
    const delivery = readEnvelope(message.properties, message.content);
    unacked.set(delivery, message);
    listener.deliver(delivery);
  };

  // A prefetch applies to the consumers that start after it.
  const setPrefetch = async (count: number): Promise<void> => {
    if (consumerTag) await channel.cancel(consumerTag);
    await channel.prefetch(count);
    ({ consumerTag } = await channel.consume(queue, receive));
  };

  const ack = (deliveries: Received[]): void => {
    const messages = deliveries.flatMap((delivery) => unacked.get(delivery) ?? []);
    for (const delivery of deliveries) unacked.delete(delivery);
    // One ack covers all that came before the oldest delivery that is still in hand.
    const oldest = unacked.values().next().value?.fields.deliveryTag ?? Number.POSITIVE_INFINITY;
    messages.sort((one, other) => one.fields.deliveryTag - other.fields.deliveryTag);
    const covered = messages.findLastIndex(({ fields }) => fields.deliveryTag < oldest);
    for (const [index, message] of messages.entries()) {
      if (index >= covered) channel.ack(message, index === covered);
    }
  };

  await setPrefetch(1);
  return { setPrefetch, ack, close: () => channel.close().catch(() => {}) };
}
