import type { ZodType } from 'zod';
import { NAME } from '../protocol/receipt.ts';

/** One entry of the catalogue. Topology, receipts and documentation all follow from it. */
export interface Message<Payload = unknown, Subscriber extends string = string> {
  /** The AMQP `type`. One service sends each type, and hears its receipts. */
  readonly type: string;
  /** What it puts out is sent as JSON, and has to come out of it unchanged on arrival. */
  readonly schema: ZodType<Payload>;
  /** A fanout exchange for this type alone. */
  readonly exchange: string;
  /** What the message is about, such as an order id: at most 255 characters. */
  subject(payload: Payload): string;
  /** A subscriber gets it only after it has handled each earlier message of the same subject. */
  readonly ordered?: boolean;
  /** Who has to handle it. Each has a queue of its own for this type. */
  readonly subscribers: Readonly<Record<Subscriber, { readonly queue: string }>>;
}

export function defineMessage<Payload, Subscriber extends string>(
  message: Message<Payload, Subscriber>,
): Message<Payload, Subscriber> {
  const { type, schema, exchange, subject, ordered = false } = message;
  const subscribers = Object.entries<{ queue: string }>(message.subscribers ?? {});
  const demand = (holds: boolean, rule: string): void => {
    if (!holds) throw new TypeError(`defineMessage(${type}): ${rule}`);
  };
  const nameRule = 'must be 1 to 100 of A-Z a-z 0-9 _ - . :';
  demand(isName(type), `type ${nameRule}`);
  demand(typeof schema?.safeParse === 'function', 'schema must be a zod schema');
  demand(isAmqpName(exchange), 'exchange must be a name of 1 to 255 bytes');
  demand(typeof subject === 'function', 'subject must be a function');
  demand(typeof ordered === 'boolean', 'ordered must be true or false');
  demand(subscribers.length > 0, 'subscribers needs at least one subscriber');
  for (const [name, subscriber] of subscribers) {
    demand(isName(name), `subscribers: "${name}" ${nameRule}`);
    demand(isAmqpName(subscriber?.queue), `subscribers.${name}.queue must be 1 to 255 bytes long`);
  }
  return message;
}

function isName(value: unknown): boolean {
  return typeof value === 'string' && NAME.test(value);
}

function isAmqpName(value: unknown): boolean {
  return typeof value === 'string' && value !== '' && new Blob([value]).size <= 255;
}
