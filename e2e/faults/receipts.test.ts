import { expect, test } from 'vitest';
import { System } from './system.ts';

test('a virtual host that is deleted with 500 confirmed orders in it loses none', async () => {
  const system = await System.start({ proxied: true });
  const subscribers = [system.get('dispatch'), system.get('points')];
  for (const { rabbitmq } of subscribers) rabbitmq.refuse();
  await system.place(500);
  await expect.poll(() => system.messages('sent')).toBe(500);

  await system.manage('DELETE', `vhosts/${system.name}`);
  await system.open();
  for (const { rabbitmq } of subscribers) await rabbitmq.heal();
  await system.expectAllHandledOnce();
  expect([await system.incidents(), await system.resends()]).toEqual([0, 1000]);
});

test.each([
  ['a purged queue', (channel) => channel.purgeQueue('points.queue')],
  ['a deleted queue', (channel) => channel.deleteQueue('points.queue')],
])('%s is made good while new orders keep coming', async (_, damage) => {
  const system = await System.start({ proxied: true });
  const { rabbitmq } = system.get('points');
  rabbitmq.refuse();
  await system.place(500);
  await expect.poll(() => system.messages('sent')).toBe(500);
  const stopPlacing = system.keepPlacing();
  await system.amqp(damage);
  await rabbitmq.heal();

  const lost = system.placed.slice(0, 500);
  await expect
    .poll(() =>
      system.number(
        'order',
        'select count(*) from order_info_message where status = 2 and subject in (?)',
        [lost],
      ),
    )
    .toBe(500);
  await stopPlacing();
  await system.expectAllHandledOnce();
  expect(await system.incidents()).toBe(0);
  expect(await system.get('order').metric('waybill_resends_total', 'dispatch')).toBe(0);
});

test('one removed binding, which no confirm or return shows, comes back while orders keep coming', async () => {
  const system = await System.start();
  await system.place();
  await system.expectAllHandledOnce();
  const stopPlacing = system.keepPlacing();
  await system.amqp((channel) => channel.unbindQueue('points.queue', 'order_fanout_exchange', ''));

  await expect.poll(() => system.resends()).toBeGreaterThan(0);
  expect(
    await system.manage('GET', `bindings/${system.name}/e/order_fanout_exchange/q/points.queue`),
  ).toHaveLength(1);
  await stopPlacing();
  await system.expectAllHandledOnce();
  expect(await system.incidents()).toBe(0);
});

test('a subscriber that never receipts gets MAX_RESENDS resends, and then each is an incident', async () => {
  const system = await System.start({
    services: ['order', 'order', 'points', 'dlq-worker'],
    settings: { RECEIPT_TIMEOUT_MS: 500, MAX_RESENDS: 2 },
  });
  const copies = [];
  await system.amqp(async (channel) => {
    await channel.consume(
      'order.queue',
      ({ properties }) => copies.push(`${properties.messageId} ${properties.timestamp}`),
      { noAck: true },
    );
    await system.place(20);
    await expect.poll(() => system.messages('failed')).toBe(20);
    await system.sweeps(3);
  });

  expect([...Map.groupBy(copies, String).values()].map(({ length }) => length)).toEqual(
    Array(20).fill(3),
  );
  expect((await system.api('dlq-worker').get('/admin/incidents/summary')).items).toMatchObject([
    { subscriber: 'dispatch', reason: 'no_receipt', count: 20 },
  ]);
  expect(await system.credited()).toBe(20);
});
