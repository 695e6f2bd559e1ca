import { expect, test } from 'vitest';
import { System } from './system.ts';

const ORDERS = 2000;
const TIMEOUT_MS = 500;
const settings = { RECEIPT_TIMEOUT_MS: TIMEOUT_MS, MAX_RESENDS: 1, STALL_ALERT_MS: 6000 };

/** Watches the queue for over 20 receipt timeouts. */
async function expectNoFlood(system) {
  for (let waited = 0; waited <= 20 * TIMEOUT_MS; waited += 1000) {
    await system.sweeps(1);
    expect(await system.depth('order.queue')).toBeLessThanOrEqual(ORDERS * 1.05);
  }
}

async function expectQuietEnd(system) {
  await system.expectAllHandledOnce();
  expect(await system.get('order').metric('waybill_resends_total', 'dispatch')).toBeLessThanOrEqual(
    ORDERS * 0.05,
  );
  expect(await system.incidents()).toBe(0);
  expect(system.alerts).toMatchObject([{ kind: 'stall' }]);
}

test('a subscriber that is stopped causes no resends, and one stall alert from two replicas', async () => {
  const system = await System.start({
    services: ['order', 'order', 'points', 'dlq-worker'],
    settings,
  });
  await system.place(ORDERS);
  await expectNoFlood(system);
  await system.start('dispatch');
  await expectQuietEnd(system);
});

test('nor does a subscriber whose database is down', async () => {
  const system = await System.start({ proxied: true, settings });
  system.get('dispatch').mysql.refuse();
  await system.place(ORDERS);
  await expectNoFlood(system);
  await system.get('dispatch').mysql.heal();
  await expectQuietEnd(system);
});

test('nor does a subscriber that is slow, but clears its prefetch within a timeout', async () => {
  const system = await System.start({
    services: ['order', 'points', 'dlq-worker'],
    settings: { ...settings, RECEIPT_TIMEOUT_MS: 6000 },
  });
  await system.place(ORDERS);
  const dispatch = await system.start('dispatch', { proxied: true });
  dispatch.mysql.slow(300);
  await expectQuietEnd(system);
  // The last of them were overdue while they were queued, and while they were prefetched.
  expect(
    await system.number('order', 'select max(due_at - sent_at) from order_info_message'),
  ).toBeGreaterThan(6000);
});

test('nor do receipts that piled up while order was down', async () => {
  const system = await System.start({ services: ['order', 'dlq-worker'], settings });
  await system.place(ORDERS);
  await expect.poll(() => system.alerts).toHaveLength(1);
  await system.get('order').stop();
  await Promise.all([system.start('dispatch'), system.start('points')]);
  await expectNoFlood(system);
  await system.get('order').start();
  await expectQuietEnd(system);
});

test('the stall alert needs no broker', async () => {
  const system = await System.start({
    services: ['order'],
    proxied: true,
    settings: { STALL_ALERT_MS: 1000 },
  });
  system.get('order').rabbitmq.refuse();
  await system.place(3);
  await expect
    .poll(() => system.alerts)
    .toMatchObject([{ kind: 'stall', count: 3, service: 'order' }]);
});
