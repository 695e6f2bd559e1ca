import { expect, test } from 'vitest';
import { Client } from '../client.ts';
import { System } from './system.ts';

test.each([
  ['order', /create table if not exists `order_info_message_stall`/],
  ['dispatch', /insert into courier/],
  ['dlq-worker', /create table if not exists `incident_history`/],
])('%s starts again after a kill in the middle of its first migration', async (name, statement) => {
  const system = await System.start({ services: [] });
  const replica = await system.add(name, { proxied: true });
  await Promise.all([replica.mysql.loseReplyTo(statement), replica.spawn()]);
  await replica.stop('SIGKILL');
  replica.mysql.cut();
  await replica.start();
  expect(replica.output).not.toContain('migrating failed');
});

test.each(['order', 'payment'])(
  "%s's outbox does nothing until its inbox is migrated too, and requests are refused",
  async (name) => {
    const system = await System.start({ services: [] });
    const replica = await system.add(name, { proxied: true });
    replica.rabbitmq.refuse();
    await Promise.all([replica.mysql.loseReplyTo(/exists `inbox`/), replica.spawn()]);
    // A new connection to the broker is what wakes an outbox's sweep.
    await replica.rabbitmq.heal();
    await expect
      .poll(() => system.api(replica).get('/readyz'))
      .toMatchObject({ ready: false, dependencies: { rabbitmq: { state: 'up' } } });
    expect((await system.api(replica).send('GET', '/admin/messages')).status).toBe(503);
    replica.mysql.cutSilent();
    await expect.poll(() => replica.output).toContain('"started"');
    expect(replica.output).not.toContain('not migrated yet');
  },
);

test('a service starts on a schema that a newer release has migrated', async () => {
  const system = await System.start({ services: ['points'] });
  for (const table of ['service_migration', 'inbox_migration'])
    await system.query('points', `insert into ${table} values ('999_newer', 'now')`);
  const older = await system.start('points');
  expect(await system.api(older).get('/points/u')).toEqual({ userId: 'u', points: 0 });
});

test('a service that starts before its servers says so, logs each once, and needs no restart', async () => {
  const system = await System.start({ services: [] });
  const order = await system.add('order', { proxied: true });
  for (const proxy of [order.mysql, order.rabbitmq]) proxy.refuse();
  order.spawn();
  const down = { state: 'down', cause: expect.stringContaining('ECONNREFUSED') };
  await expect
    .poll(() => system.api(order).get('/readyz'))
    .toEqual({ ready: false, dependencies: { mysql: down, rabbitmq: down } });
  expect(
    (await system.api(order).post('/orders', { userId: 'u', orderContent: 'tea' })).status,
  ).toBe(503);
  await system.sweeps(3);
  expect(order.logs.filter(({ level }) => level !== 'info')).toHaveLength(2);

  await Promise.all([order.mysql.heal(), order.rabbitmq.heal()]);
  await system.place();
  await expect.poll(() => system.messages('sent')).toBe(1);
});

test('an outage under way does not flood the log', async () => {
  const system = await System.start({ proxied: true });
  for (const { mysql, rabbitmq } of system.replicas)
    for (const proxy of [mysql, rabbitmq]) proxy.refuse();
  await system.sweeps(6);
  for (const { logs } of system.replicas) {
    expect(logs.filter(({ level }) => level !== 'info').length).toBeLessThanOrEqual(8);
  }
});

test.each([
  ['password', (url) => url.replace(':waybill@', ':hunter2@'), /Access denied/, /ACCESS.REFUSED/],
  [
    'database or virtual host',
    (url) => url.replace(/\/t\w+/, '/missing'),
    /Unknown database 'missing'/,
    /virtual host "missing"/,
  ],
])(
  'a wrong %s is one clear line for each server, with no password in it',
  async (_, spoil, mysql, rabbitmq) => {
    const system = await System.start({ services: [] });
    const settings = {
      DATABASE_URL: spoil(await system.databaseUrl('points')),
      AMQP_URL: spoil(system.amqpUrl()),
    };
    const points = (await system.add('points', { settings })).spawn();
    const causes = {
      mysql: { cause: expect.stringMatching(mysql) },
      rabbitmq: { cause: expect.stringMatching(rabbitmq) },
    };
    await expect
      .poll(() => system.api(points).get('/readyz'))
      .toMatchObject({ dependencies: causes });
    await system.sweeps(2);
    expect(points.logs.filter(({ level }) => level !== 'info')).toHaveLength(2);
    expect(points.output).not.toContain('hunter2');
    expect(await points.stop()).toBe(0);
  },
);

test('an invalid setting, or a port in use, ends the process with one line that names it', async () => {
  const system = await System.start({ services: ['points'] });
  const taken = new URL(system.get('points').url).port;
  for (const settings of [
    { RETRY_ATTEMPTS: 'many' },
    { ADMIN_TOKEN: undefined },
    { DATABASE_URL: 'mysql://u:p%ss@127.0.0.1/db' },
    { DATABASE_URL: 'mysql://u:p@127.0.0.1/db?ssl=true' },
    { PORT: taken },
  ]) {
    const replica = (await system.add('points', { settings })).spawn();
    expect(await replica.child.exited).toBe(1);
    expect(replica.output.trim().split('\n')).toEqual([
      expect.stringContaining(Object.keys(settings)[0]),
    ]);
  }
});

test('API_TOKEN guards the business routes, and opens no admin route', async () => {
  const system = await System.start({ services: ['order'], settings: { API_TOKEN: 'shop' } });
  const status = async (token, path) =>
    (await new Client(system.get('order').url, token).send('GET', path)).status;
  expect([
    await status(undefined, '/orders/x'),
    await status('shop', '/orders/x'),
    await status('shop', '/admin/messages'),
    await status(undefined, '/healthz'),
  ]).toEqual([401, 404, 401, 200]);
});

test('the retry settings can be changed between restarts, with a retry waiting', async () => {
  const system = await System.start({
    services: ['order', 'dispatch', 'dlq-worker'],
    settings: { RETRY_DELAY_MS: 3000, RECEIPT_TIMEOUT_MS: 600_000 },
  });
  await system.place(1, { zone: 'atlantis' });
  await expect.poll(() => system.depth('order.queue.delay.3000')).toBe(1);
  const dispatch = system.get('dispatch');
  await dispatch.stop();
  await dispatch.start({ RETRY_DELAY_MS: 0, RETRY_ATTEMPTS: 5 });
  await expect.poll(() => system.incidents()).toBe(1);
  expect(await system.number('dlq-worker', 'select attempts from incident')).toBe(6);
});
