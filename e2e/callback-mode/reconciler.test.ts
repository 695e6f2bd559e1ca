import { createConnection } from 'mysql2/promise';
import { expect, test } from 'vitest';
import {
  expectConnected,
  expectEachHandledOnce,
  expectReconciled,
  receipts,
  reconcilerOff,
  startInCallbackMode,
} from './system.ts';

const NEVER = '0 0 29 2 *';

test('an order killed between commit and publish is lost without the reconciler, and arrives with it', async () => {
  const system = await startInCallbackMode(['callback', 'dispatch', 'points']);
  // With no sweeps, the only COMMIT is the order's.
  const settings = { ...(await reconcilerOff()), SWEEP_CRON: NEVER, CLEANUP_CRON: NEVER };
  const order = await system.start('order', { proxied: true, settings });
  await expectConnected(order);
  await system.place();
  await expectEachHandledOnce(system);

  const committing = order.mysql.loseReplyTo(/commit$/);
  const sent = { orderId: 'cut-off', userId: 'u-1', orderContent: 'tea' };
  const request = system
    .api(order)
    .post('/orders', sent)
    .catch(() => {});
  await committing;
  await expect.poll(() => system.number('order', 'select count(*) from order_info')).toBe(2);
  await Promise.all([order.stop('SIGKILL'), request]);
  await order.start({ SWEEP_CRON: '* * * * * *' });

  // The client's repeat finds it stored, and sends nothing.
  expect((await system.api(order).post('/orders', sent)).status).toBe(200);
  await system.sweeps(4);
  expect([await system.dispatched(), await receipts(system, 'awaiting')]).toEqual([1, 0]);

  system.placed.push(sent.orderId);
  await order.stop();
  await order.start({ CALLBACK_URL: system.get('callback').url });
  await expectEachHandledOnce(system);
});

test('the reconciler waits for an order that commits late, and does not pass it over', async () => {
  const system = await startInCallbackMode(['order', 'callback', 'dispatch', 'points']);
  await using late = await createConnection(await system.databaseUrl('order'));
  await late.beginTransaction();
  await late.query(
    `insert into order_info (order_id, user_id, order_content, zone, create_time, callback_time)
      values ('late', 'u-1', 'tea', 'north', utc_timestamp(), utc_timestamp())`,
  );
  await system.place();
  await expect.poll(() => system.lockWaits('order')).toBeGreaterThan(0);
  await late.commit();
  system.placed.push('late');
  await expectEachHandledOnce(system);
});

test('switching modes back and forth, with orders in flight and old ones stored, loses and doubles nothing', async () => {
  const system = await startInCallbackMode(['order', 'callback', 'dispatch', 'points']);
  const order = system.get('order');
  const stopPlacing = system.keepPlacing();
  for (const mode of ['outbox', 'callback', 'outbox']) {
    await system.place(50);
    // These are stored and not sent, so the other mode has to make them good.
    order.rabbitmq.refuse();
    await system.place(50);
    await order.stop('SIGKILL');
    await order.rabbitmq.heal();
    await order.start({ DELIVERY_MODE: mode });
  }
  await stopPlacing();
  await expectReconciled(system);
  await expectEachHandledOnce(system);

  const [{ subject }] = await system.query('order', 'select subject from order_info_message');
  const request = { subjects: [subject], subscriber: 'points', remedy: 'resend' };
  expect((await system.api(order).post('/admin/resends', request)).body).toEqual({
    unknown: [subject],
  });
});
