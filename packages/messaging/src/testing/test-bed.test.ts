import { sql } from 'kysely';
import { Registry } from 'prom-client';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createInbox, createIncidents, createOutbox, defineMessage } from '../index.ts';
import { createTestBed } from './test-bed.ts';

const WEEK_MS = 7 * 86_400_000;

const greeting = defineMessage({
  type: 'greeting',
  schema: z.object({ name: z.string() }),
  exchange: 'greetings',
  subject: ({ name }) => name,
  subscribers: { host: { queue: 'host' } },
});

async function setUp(handler = async () => {}, options = {}) {
  const bed = await createTestBed(options);
  onTestFinished(() => bed.close());
  await sql`create table greeted (name text)`.execute(bed.db);
  const alerts = [];
  const settings = { ...bed.options, messages: [greeting], alert: async (one) => alerts.push(one) };
  const [outbox, inbox, incidents] = [createOutbox, createInbox, createIncidents].map((create) =>
    create(settings),
  );
  inbox.subscribe(greeting, 'host', async (trx, payload) => {
    await trx.insertInto('greeted').values(payload).execute();
    await handler(payload);
  });
  for (const part of [outbox, inbox, incidents]) await part.start();
  const send = (name) => outbox.transaction((trx) => outbox.add(trx, greeting, [{ name }]));
  const statusOf = async (name) => (await outbox.find([name]))[0]?.status;
  const greeted = () => bed.db.selectFrom('greeted').selectAll().execute();
  return { bed, outbox, incidents, alerts, send, statusOf, greeted };
}

test('a message is completed once the bed has settled, and no time has passed', async () => {
  const { bed, send, statusOf, greeted } = await setUp();
  const before = bed.now();
  await send('ada');
  await bed.settle();
  expect([await statusOf('ada'), await greeted()]).toStrictEqual(['completed', [{ name: 'ada' }]]);
  expect(bed.now()).toEqual(before);
});

test('a message fails on schedule, is parked, alerts, and is completed by a replay', async () => {
  const runs = [];
  let broken = true;
  const { bed, incidents, alerts, send, statusOf, greeted } = await setUp(async () => {
    runs.push(bed.now() - start);
    if (broken) throw new Error('not today');
  });
  const start = bed.now();
  await send('ada');
  await bed.advance(15_000);
  expect(runs).toEqual([0, 2000, 4000, 4000]);
  expect([await statusOf('ada'), alerts.length, await greeted()]).toEqual(['failed', 1, []]);

  broken = false;
  expect(await incidents.act('replay', { subject: 'ada' })).toBe(1);
  await bed.settle();
  expect([await statusOf('ada'), await greeted()]).toEqual(['completed', [{ name: 'ada' }]]);
  expect(await incidents.count({ status: 'resolved' })).toBe(1);
});

test('every delivery comes twice after duplicate(), and takes effect once', async () => {
  const registry = new Registry();
  const { bed, send, greeted } = await setUp(undefined, { registry });
  bed.duplicate();
  await send('ada');
  await bed.settle();
  expect(await greeted()).toEqual([{ name: 'ada' }]);
  expect(await registry.metrics()).toContain('outcome="duplicate"} 1');
});

test('a retry that a wipe destroys is made good by a resend', async () => {
  let runs = 0;
  const { bed, outbox, send, greeted } = await setUp(async () => {
    if (++runs === 1) throw new Error('not yet');
  });
  await send('ada');
  await bed.settle();
  bed.wipe();
  await bed.advance(10_000);
  expect(await greeted()).toEqual([]);
  await bed.advance(60_000);
  expect(await outbox.find(['ada'])).toMatchObject([{ status: 'completed', retryCount: 1 }]);
  expect(await greeted()).toEqual([{ name: 'ada' }]);
});

test('in a week finished rows are deleted, and an open incident stays', async () => {
  const { bed, incidents, send, statusOf } = await setUp(async ({ name }) => {
    if (name === 'bad') throw new Error('never');
  });
  await Promise.all([send('good'), send('bad')]);
  await bed.advance(WEEK_MS - 1000);
  expect(await statusOf('good')).toBe('completed');
  await bed.advance(62_000);
  expect([await statusOf('good'), await statusOf('bad')]).toEqual([undefined, 'failed']);
  expect(await incidents.count({ status: 'open' })).toBe(1);
});

test('settle() waits for a handler that takes real time', async () => {
  const { bed, send, statusOf } = await setUp(() => new Promise((done) => setTimeout(done, 30)));
  await send('ada');
  await bed.settle();
  expect(await statusOf('ada')).toBe('completed');
});

test('a handler that hangs makes settle() fail with its name, and close() still ends', async () => {
  const { bed, send } = await setUp(() => new Promise(() => {}), { patienceMs: 20 });
  await send('ada');
  await expect(bed.settle()).rejects.toThrow('the handler of host (greeting) has not returned');
  await bed.close();
});

test('close() closes every part that was made on the bed', async () => {
  const { bed, outbox } = await setUp();
  await bed.close();
  await expect(outbox.start()).rejects.toThrow('the outbox was closed');
});

test('calls of settle() and advance() that overlap take turns', async () => {
  const { bed, send, statusOf } = await setUp(() => new Promise((done) => setTimeout(done, 5)), {
    patienceMs: 600_000,
  });
  const start = bed.now();
  await send('ada');
  await Promise.all([bed.settle(), bed.advance(1000), bed.advance(1000)]);
  expect([await statusOf('ada'), bed.now() - start]).toEqual(['completed', 2000]);
});

test('close() ends though a subscriber is pausing for a locked table', async () => {
  const lockTimeout = Object.assign(new Error('Lock wait timeout exceeded'), { errno: 1205 });
  const { bed, send, statusOf } = await setUp(() => Promise.reject(lockTimeout));
  await send('ada');
  await bed.settle();
  expect(await statusOf('ada')).toBe('sent');
  await bed.close();
});
