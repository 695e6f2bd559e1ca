import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createInbox, createOutbox, defineMessage } from '../index.ts';
import { createTestBed } from '../testing/test-bed.ts';

const NOON = '2030-01-01T12:00:00.000Z';

/** The field under test is `order.amount`. */
async function setUp(amountSchema) {
  const bed = await createTestBed();
  onTestFinished(() => bed.close());
  const message = defineMessage({
    type: 'priced',
    schema: z.object({ order: z.object({ amount: amountSchema }) }),
    exchange: 'priced',
    subject: () => 'o-1',
    subscribers: { reader: { queue: 'reader' } },
  });
  const outbox = createOutbox({ ...bed.options, messages: [message] });
  const inbox = createInbox(bed.options);
  const arrived = [];
  inbox.subscribe(message, 'reader', async (_, { order }) => void arrived.push(order.amount));
  await outbox.start();
  await inbox.start();
  const add = (trx, ...amounts) =>
    outbox.add(
      trx,
      message,
      amounts.map((amount) => ({ order: { amount } })),
    );
  /** Answers what the handler got. */
  const send = async (amount) => {
    await outbox.transaction((trx) => add(trx, amount));
    await bed.settle();
    return arrived.splice(0);
  };
  return { outbox, add, send };
}

test.each([
  ['a transform to a date', z.string().transform((text) => new Date(text)), NOON, new Date(NOON)],
  ['a transform to a bigint', z.string().transform(BigInt), '9007199254740993', 2n ** 53n + 1n],
  ['a coerced bigint', z.coerce.bigint(), '12', 12n],
  ['a coerced date', z.coerce.date(), new Date(NOON), new Date(NOON)],
  ['a trim', z.string().trim().toLowerCase(), ' Tea ', 'tea'],
  ['a default', z.int().default(7), undefined, 7],
  ['a field that is undefined', z.int().optional(), undefined, undefined],
  ['an unknown key that is stripped', z.object({ a: z.int() }), { a: 1, b: 2n }, { a: 1 }],
  ['an object without a prototype', z.unknown(), { __proto__: null, a: 1 }, { a: 1 }],
  ['a zero with a sign', z.number(), Math.round(-0.2), expect.closeTo(0)],
  ['any text', z.string(), '咖啡 🫖 \0 \ud800 \\ "', '咖啡 🫖 \0 \ud800 \\ "'],
])('a payload with %s arrives as its schema makes it, once', async (_, schema, sent, expected) => {
  const { send } = await setUp(schema);
  expect(await send(sent)).toEqual([expected]);
});

test('a default that is made anew each time arrives as the sender made it', async () => {
  let made = 0;
  const { send } = await setUp(z.int().default(() => ++made));
  expect(await send(undefined)).toEqual([1]);
});

test.each([
  ['a date', z.date(), new Date(NOON)],
  ['a date where anything goes', z.unknown(), new Date(NOON)],
  ['a date that would pass as text', z.union([z.date(), z.string()]), new Date(NOON)],
  ['a date deep in a list', z.array(z.object({ at: z.date() })), [{ at: new Date(NOON) }]],
  ['an invalid date', z.unknown(), new Date(Number.NaN)],
  ['a bigint', z.bigint(), 5n],
  ['NaN', z.nan(), Number.NaN],
  ['NaN that would pass as null', z.nan().nullable(), Number.NaN],
  ['infinity', z.unknown(), Number.POSITIVE_INFINITY],
  ['a map', z.map(z.string(), z.int()), new Map([['a', 1]])],
  ['a map where anything goes', z.unknown(), new Map([['a', 1]])],
  ['a set', z.set(z.int()), new Set([1])],
  ['bytes', z.instanceof(Uint8Array), Uint8Array.of(1)],
  ['a buffer', z.unknown(), Buffer.from('a')],
  ['a regular expression', z.unknown(), /a/],
  ['a URL', z.instanceof(URL), new URL('http://localhost/')],
  ['an error', z.unknown(), new Error('no')],
  ['a function', z.unknown(), () => {}],
  ['a symbol', z.symbol().optional(), Symbol('a')],
  ['undefined in a list', z.array(z.int().nullish()), [undefined]],
  ['a hole in a list', z.unknown(), new Array(1)],
  ['a toJSON of its own', z.unknown(), { cents: 5, toJSON: () => 'five' }],
  ['a transform that multiplies', z.number().transform((n) => n * 100), 5],
  ['a transform that appends', z.string().overwrite((text) => `${text}!`), 'a'],
  ['a transform to another type', z.string().transform((text) => text.length), 'abc'],
  ['a transform to a set', z.array(z.int()).transform((all) => new Set(all)), [1]],
  ['a transform of a date', z.date().transform((date) => date.getTime()), new Date(NOON)],
  ['a transform that is never the same', z.int().transform((n) => n + Math.random()), 1],
])('a payload with %s is refused, by the name of the field', async (_, schema, amount) => {
  const { outbox, send } = await setUp(schema);
  await expect(send(amount)).rejects.toThrow('order.amount');
  expect(await outbox.find(['o-1'])).toEqual([]);
});

test('a payload that contains itself is refused, by the name of the field that closes the circle', async () => {
  const { send } = await setUp(z.unknown());
  const amount = {};
  amount.parent = amount;
  await expect(send(amount)).rejects.toThrow('parent');
});

test('one payload that is refused keeps the others of its call from being stored', async () => {
  const { outbox, add } = await setUp(z.unknown());
  await outbox.transaction((trx) => expect(add(trx, 1, new Date())).rejects.toThrow());
  expect(await outbox.find(['o-1'])).toEqual([]);
});

test('whatever `add` accepts arrives equal', async () => {
  const { send } = await setUp(z.unknown());
  const anything = fc.anything({
    values: [fc.string({ unit: 'binary' }), fc.double(), fc.boolean(), fc.constant(null)],
    maxDepth: 2,
    maxKeys: 2,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withSparseArray: true,
    withTypedArray: true,
  });
  // JSON has one zero, and `===` doesn't tell the two apart either.
  expect.addEqualityTesters([(a, b) => (a === b ? true : undefined)]);
  const arrivesOrIsRefused = (amount) =>
    send(amount).then(
      (arrived) => void expect(arrived).toEqual([amount]),
      (error) => void expect(error.message).toContain('order.amount'),
    );
  await fc.assert(fc.asyncProperty(anything, arrivesOrIsRefused), { endOnFailure: true });
});
