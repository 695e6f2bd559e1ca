import { expect, test } from 'vitest';
import { System } from './system.ts';

const hireCourier = (system) =>
  system
    .api('dispatch')
    .send('PUT', '/admin/couriers/nemo', { name: 'Nemo', zone: 'atlantis', active: true });

test('4,000 failed orders are a few alerts and one group, and a bulk replay completes each once', {
  timeout: 400_000,
}, async () => {
  const system = await System.start({ settings: { RECEIPT_TIMEOUT_MS: 120_000 } });
  const worker = system.api('dlq-worker');
  const patience = { timeout: 180_000, interval: 500 };
  await system.amqp(async (channel) => {
    await channel.assertQueue('listener', { durable: true });
    await channel.bindQueue('listener', 'order_fanout_exchange', '');
  });
  await system.place(4000, { zone: 'atlantis' });
  await expect
    .poll(() => system.alerts.reduce((sum, { count }) => sum + count, 0), patience)
    .toBe(4000);
  expect(system.alerts.length).toBeLessThanOrEqual(6);
  const summary = [
    { subscriber: 'dispatch', reason: 'handler_failed', errorCode: 'no_courier', count: 4000 },
  ];
  expect((await worker.get('/admin/incidents/summary')).items).toMatchObject(summary);

  const replay = async () =>
    (await worker.post('/admin/incidents/replay', { errorCode: 'no_courier' })).body.affected;
  expect(await replay()).toBe(4000);
  await expect.poll(() => system.incidents('open'), patience).toBe(4000);
  expect((await worker.get('/admin/incidents/summary')).items).toMatchObject(summary);

  await hireCourier(system);
  const [one, other] = await Promise.all([replay(), replay()]);
  expect(one + other).toBe(4000);
  const [meanwhile] = await system.place();
  await system.expectAllHandledOnce();
  await expect.poll(() => system.incidents('resolved')).toBe(4000);
  const overtaken =
    'select count(*) from dispatch where dispatch_time > (select dispatch_time from dispatch where order_id = ?)';
  expect(await system.number('dispatch', overtaken, [meanwhile])).toBeGreaterThan(0);
  expect(await system.depth('listener')).toBe(4001);
  expect(await system.get('points').metric('waybill_deliveries_total')).toBe(4001);
});

async function startWithIncident(settings = {}) {
  const system = await System.start({ proxied: true, settings });
  const [orderId] = await system.place(1, { zone: 'atlantis' });
  await expect.poll(() => system.messages('failed')).toBe(1);
  const status = async () => (await system.api('order').get(`/orders/${orderId}`)).delivery.status;
  const act = (action) =>
    system.api('dlq-worker').post(`/admin/incidents/1/${action}`, { note: 'test' });
  return { system, status, act };
}

test('a replay survives a restart of the worker', async () => {
  const { system, act } = await startWithIncident();
  await hireCourier(system);
  const worker = system.get('dlq-worker');
  worker.rabbitmq.refuse();
  expect((await act('replay')).body.status).toBe('replaying');
  await worker.stop('SIGKILL');
  await worker.rabbitmq.heal();
  await worker.start();
  await system.expectAllHandledOnce();
});

test("a replay resolves its incident though the binding of the worker's receipts was removed", async () => {
  const { system, act } = await startWithIncident();
  await hireCourier(system);
  await system.amqp((channel) =>
    channel.unbindQueue('dead.receipt.queue', 'receipt_direct_exchange', 'order.created'),
  );
  await act('replay');
  await expect.poll(() => system.incidents('resolved')).toBe(1);
});

test('a replay that is still queued stays a replay, and one that is lost opens its incident again', async () => {
  const { system, act } = await startWithIncident({ RECEIPT_TIMEOUT_MS: 1000 });
  await system.get('dispatch').stop();
  await act('replay');
  await expect.poll(() => system.depth('order.queue')).toBeGreaterThan(0);
  await system.sweeps(3);
  expect(await system.incidents('replaying')).toBe(1);

  await system.amqp((channel) => channel.purgeQueue('order.queue'));
  await expect
    .poll(() => system.api('dlq-worker').get('/admin/incidents/1'))
    .toMatchObject({ status: 'open', reason: 'no_receipt' });
});

test('a lost discarded receipt, and a lost parked one, mend themselves', async () => {
  const { system, status, act } = await startWithIncident();
  const order = system.get('order');
  for (const [action, before, after] of [
    ['discard', 'failed', 'discarded'],
    ['reopen', 'discarded', 'failed'],
  ]) {
    order.rabbitmq.refuse();
    await system.amqp(async (channel) => {
      const stolen = [];
      await channel.consume(
        'order.created.receipt.queue',
        ({ content }) => stolen.push(JSON.parse(content).state),
        { noAck: true },
      );
      await act(action);
      await expect.poll(() => stolen).toContain(action === 'discard' ? 'discarded' : 'parked');
    });
    expect(await status()).toBe(before);
    await order.rabbitmq.heal();
    await expect.poll(status).toBe(after);
  }
});

test('an incident for a message that was handled closes itself', async () => {
  const system = await System.start();
  const [orderId] = await system.place();
  await system.expectAllHandledOnce();
  await expect.poll(() => system.depth('dead.receipt.queue')).toBe(0);
  const { delivery, ...order } = await system.api('order').get(`/orders/${orderId}`);
  const headers = { 'waybill-queue': 'order.queue', 'waybill-reason': 'no_receipt' };
  await system.publish('dead.direct.queue', order, { messageId: delivery.messageId, headers });
  await expect.poll(() => system.incidents('resolved')).toBe(1);
  expect(await system.messages('completed')).toBe(1);
});
