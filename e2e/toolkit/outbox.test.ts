import { Sandbox, sharedServers } from '@waybill/infra';
import {
  createBroker,
  createInbox,
  createOutbox,
  defineMessage,
  PermanentError,
} from '@waybill/messaging';
import { CamelCasePlugin, Kysely, MysqlDialect, sql } from 'kysely';
import { createPool } from 'mysql2';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';

const YEARLY = '0 0 0 1 1 *';

const greeting = defineMessage({
  type: 'greeting',
  schema: z.object({ name: z.string() }),
  exchange: 'greetings',
  subject: ({ name }) => name.slice(0, 20),
  subscribers: { left: { queue: 'left' }, right: { queue: 'right' } },
});

/** As a user would have it: a plain pool, REPEATABLE READ, and a plugin that renames columns. */
async function setUp({ sweepCron = YEARLY } = {}) {
  const sandbox = await new Sandbox(sharedServers()).open();
  const pool = createPool(await sandbox.databaseUrl('app'));
  const db = new Kysely({ dialect: new MysqlDialect({ pool }), plugins: [new CamelCasePlugin()] });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const broker = createBroker({ urls: [sandbox.amqpUrl()], logger });
  const outbox = createOutbox({ db, broker, messages: [greeting], sweepCron });
  const inbox = createInbox({ db, broker, retryDelayMs: 600_000 });
  onTestFinished(async () => {
    for (const part of [inbox, outbox, broker]) await part.close();
    await db.destroy();
    await sandbox[Symbol.asyncDispose]();
  });
  broker.start();
  await outbox.start();
  await expect.poll(() => broker.problem()).toBeUndefined();
  const send = (name, options) =>
    outbox.transaction((trx) => outbox.add(trx, greeting, [{ name }], options));
  const statusOf = async (name) => (await outbox.find([name]))[0]?.status;
  return { sandbox, db, outbox, inbox, send, statusOf };
}

test('a transaction that is rolled back publishes nothing', async () => {
  const { sandbox, outbox, send, statusOf } = await setUp();
  const failing = outbox.transaction(async (trx) => {
    await outbox.add(trx, greeting, [{ name: 'never' }]);
    throw new Error('changed my mind');
  });
  await expect(failing).rejects.toThrow('changed my mind');

  await send('later');
  await expect.poll(() => statusOf('later')).toBe('sent');
  expect([await statusOf('never'), await sandbox.depth('left')]).toEqual([undefined, 1]);
});

test("a message added in the user's own transaction leaves at the next sweep", async () => {
  const { db, outbox, statusOf } = await setUp({ sweepCron: '* * * * * *' });
  await db.transaction().execute((trx) => outbox.add(trx, greeting, [{ name: 'mine' }]));
  await expect.poll(() => statusOf('mine')).toBe('sent');
});

test('closing waits until the open confirms are recorded', async () => {
  const { outbox, send, statusOf } = await setUp();
  await send('last');
  await outbox.close();
  expect(await statusOf('last')).toBe('sent');
});

test('a handler can add a message for one queue, which leaves with its commit', async () => {
  const { sandbox, outbox, inbox, send, statusOf } = await setUp();
  inbox.subscribe(greeting, 'left', (trx, { name }) =>
    outbox.add(trx, greeting, [{ name: `re: ${name}` }], { to: 'right' }),
  );
  await inbox.start();
  await send('hello', { to: 'left' });

  await expect.poll(() => statusOf('hello')).toBe('completed');
  await expect.poll(() => statusOf('re: hello')).toBe('sent');
  expect(await sandbox.depth('right')).toBe(1);
});

test('a message that is invalid, too large or for a stranger is refused when it is added', async () => {
  const { outbox, send } = await setUp();
  await expect(send(7)).rejects.toThrow(/expected string/);
  await expect(send('x'.repeat(256 * 1024))).rejects.toThrow(/over 262144 bytes/);
  await expect(send('x', { to: 'middle' })).rejects.toThrow('has no subscriber "middle"');
  expect((await outbox.list({ limit: 1 })).items).toEqual([]);
});

test('a PermanentError skips the retries, and any other error waits for one', async () => {
  const { sandbox, inbox, send } = await setUp();
  inbox.subscribe(greeting, 'left', async (_, { name }) => {
    throw name === 'hopeless'
      ? new PermanentError('x'.repeat(100_000), { code: 'hopeless' })
      : 'not even an Error';
  });
  await inbox.start();
  await Promise.all([send('hopeless'), send('unlucky')]);

  await expect
    .poll(() =>
      Promise.all([sandbox.depth('dead.direct.queue'), sandbox.depth('left.delay.600000')]),
    )
    .toEqual([1, 1]);
  const { properties } = await sandbox.amqp((channel) => channel.get('dead.direct.queue'));
  expect(properties.headers).toMatchObject({
    'waybill-queue': 'left',
    'waybill-error-code': 'hopeless',
    'waybill-attempts': 1,
  });
});

test('a deadlock is run again, and costs no attempt', async () => {
  const { sandbox, inbox, send, statusOf } = await setUp();
  await sandbox.query(
    'app',
    'create table counter (id int primary key, n int) select 1 id, 0 n union select 2, 0',
  );
  const holding = { left: Promise.withResolvers(), right: Promise.withResolvers() };
  let runs = 0;
  for (const [name, first, second] of [
    ['left', 1, 2],
    ['right', 2, 1],
  ]) {
    inbox.subscribe(greeting, name, async (trx) => {
      runs++;
      await sql`update counter set n = n + 1 where id = ${first}`.execute(trx);
      holding[name].resolve();
      await Promise.all([holding.left.promise, holding.right.promise]);
      await sql`update counter set n = n + 1 where id = ${second}`.execute(trx);
    });
  }
  await inbox.start();
  await send('both');

  await expect.poll(() => statusOf('both')).toBe('completed');
  expect([runs, await sandbox.number('app', 'select sum(n) from counter')]).toEqual([3, 4]);
});

test.for([
  { how: 'names them', blame: (delivery) => delivery.fail(new Error('bad')), most: 20 },
  { how: 'only throws', blame: () => expect.fail('bad'), most: 100 },
])('of a batch only the guilty are charged, when its handler $how', async ({ blame, most }) => {
  const { sandbox, outbox, inbox } = await setUp();
  await sandbox.query('app', 'create table greeted (name text)');
  let runs = 0;
  inbox.subscribeBatch(greeting, 'left', async (trx, deliveries) => {
    runs++;
    for (const delivery of deliveries) {
      await sql`insert into greeted values (${delivery.payload.name})`.execute(trx);
      if (delivery.payload.name === 'bad') blame(delivery);
    }
  });
  const names = Array.from({ length: 40 }, (_, n) => ({ name: n % 2 ? 'bad' : 'good' }));
  await outbox.transaction((trx) => outbox.add(trx, greeting, names));
  await expect.poll(() => sandbox.depth('left')).toBe(40);
  await inbox.start();

  await expect.poll(() => sandbox.depth('left.delay.600000')).toBe(20);
  await expect
    .poll(() => sandbox.query('app', 'select name, count(*) n from greeted group by name'))
    .toEqual([{ name: 'good', n: 20 }]);
  expect(runs).toBeLessThanOrEqual(most);
});

test('a handler of single messages runs once for one that fails, and its neighbours meet nothing of it', async () => {
  const { sandbox, outbox, inbox } = await setUp();
  await sandbox.query('app', 'create table seat (letter char(1) primary key)');
  const runs = [];
  inbox.subscribe(greeting, 'left', async (trx, { name }) => {
    runs.push(name);
    await sql`insert into seat values (${name[0]})`.execute(trx);
    if (name.endsWith('bad')) throw new Error('bad');
  });
  const names = ['a', 'b', 'c', 'd'].flatMap((seat) => [`${seat} bad`, `${seat} good`]);
  await outbox.transaction((trx) =>
    outbox.add(
      trx,
      greeting,
      names.map((name) => ({ name })),
    ),
  );
  await expect.poll(() => sandbox.depth('left')).toBe(8);
  await inbox.start();

  await expect.poll(() => sandbox.number('app', 'select count(*) from seat')).toBe(4);
  await expect.poll(() => sandbox.depth('left.delay.600000')).toBe(4);
  expect(runs.filter((name) => name.endsWith('bad'))).toHaveLength(4);
});
