import type { ZodType } from 'zod';

/** One entry of the catalogue. Topology, receipts and documentation all follow from it. */
export interface Message<Payload = unknown, Subscriber extends string = string> {
  /** The AMQP `type`. One service sends each type, and hears its receipts. */
  readonly type: string;
  /** Describes plain JSON: what it puts out is sent, and has to pass it again on arrival. */
  readonly schema: ZodType<Payload>;
  /** A fanout exchange for this type alone. */
  readonly exchange: string;
  /** What the message is about, such as an order id. People look messages up by it. */
  subject(payload: Payload): string;
  /** Who has to handle it. Each has a queue of its own for this type. */
  readonly subscribers: Readonly<Record<Subscriber, { readonly queue: string }>>;
}

export function defineMessage<Payload, Subscriber extends string>(
  message: Message<Payload, Subscriber>,
): Message<Payload, Subscriber> {
  const names = Object.keys(message.subscribers);
  if (names.length === 0) throw new Error(`${message.type} needs at least one subscriber`);
  for (const name of [message.type, ...names]) {
    if (!/^[\w.:-]{1,100}$/.test(name)) {
      throw new Error(`"${name}" must be 1 to 100 of A-Z a-z 0-9 _ - . :`);
    }
  }
  return message;
}
