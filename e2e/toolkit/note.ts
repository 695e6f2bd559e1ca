import { defineMessage, type Message } from '@waybill/messaging';
import { z } from 'zod';

/** A message for the one subscriber `reader`, whose queue is `TYPE.queue`. */
export function defineNote(type: string): Message<{ text: string }, 'reader'> {
  return defineMessage({
    type,
    schema: z.object({ text: z.string() }),
    exchange: type,
    subject: ({ text }) => text,
    subscribers: { reader: { queue: `${type}.queue` } },
  });
}
