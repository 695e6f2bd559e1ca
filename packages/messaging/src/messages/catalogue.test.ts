import { expect, test } from 'vitest';
import { z } from 'zod';
import { Catalogue } from './catalogue.ts';

const message = (type, exchange, queue) => ({
  type,
  exchange,
  schema: z.unknown(),
  subject: String,
  subscribers: { one: { queue } },
});

test.each([
  ['type', message('a', 'b.exchange', 'b.queue'), 'a'],
  ['exchange', message('b', 'a.exchange', 'b.queue'), 'a.exchange'],
  ['queue', message('b', 'b.exchange', 'a.queue'), 'a.queue'],
  ['name of an exchange and a queue', message('b', 'same', 'same'), 'same'],
])('a catalogue that has one %s twice is refused', (_, second, name) => {
  const first = message('a', 'a.exchange', 'a.queue');
  expect(() => new Catalogue([first, second])).toThrow(`"${name}" twice`);
});
