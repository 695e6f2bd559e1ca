import { expect, test } from 'vitest';
import { Client } from '../client.ts';
import {
  expectEachHandledOnce,
  expectReconciled,
  receipts,
  reconcilerOff,
  startInCallbackMode,
} from './system.ts';

test('a purged queue is repaired by the delayed check alone, and the receipts are cleaned up', async () => {
  const system = await startInCallbackMode(
    ['order', 'callback', 'dispatch'],
    await reconcilerOff(),
  );
  await system.place(100);
  await expect.poll(() => system.depth('points.queue')).toBe(100);
  await system.amqp((channel) => channel.purgeQueue('points.queue'));
  await system.start('points');
  await expectEachHandledOnce(system);
  await expect.poll(() => receipts(system, 'handled')).toBe(200);

  await system.start('callback', {
    settings: { RETENTION_SECONDS: 1, CLEANUP_CRON: '* * * * * *' },
  });
  await expect.poll(() => receipts(system, 'handled')).toBe(0);
});

test('a subscriber that never receipts gets MAX_RESENDS resends, and then each is an incident', async () => {
  const system = await startInCallbackMode(['order', 'callback', 'callback', 'dlq-worker'], {
    RECEIPT_TIMEOUT_MS: 300,
    MAX_RESENDS: 2,
  });
  const copies = [];
  await system.amqp(async (channel) => {
    await channel.consume(
      'order.queue',
      ({ properties }) => copies.push(`${properties.messageId} ${properties.timestamp}`),
      { noAck: true },
    );
    await system.place(20);
    await expect.poll(() => receipts(system, 'parked')).toBe(20);
  });

  expect([...Map.groupBy(copies, String).values()].map(({ length }) => length)).toEqual(
    Array(20).fill(3),
  );
  expect((await system.api('dlq-worker').get('/admin/incidents/summary')).items).toMatchObject([
    { subscriber: 'dispatch', reason: 'no_receipt', count: 20 },
  ]);
});

test('a subscriber that is down causes no resends, and one stall alert', async () => {
  const system = await startInCallbackMode(['order', 'callback', 'points'], {
    RECEIPT_TIMEOUT_MS: 300,
    STALL_ALERT_MS: 6000,
  });
  await system.place(500);
  // By then the check and the reconciler have both seen each order, and 20 timeouts have passed.
  await expect.poll(() => system.alerts).toMatchObject([{ kind: 'stall', service: 'callback' }]);
  expect(await system.depth('order.queue')).toBe(500);

  await system.start('dispatch');
  await expectEachHandledOnce(system);
  await expectReconciled(system);
  expect(system.alerts).toHaveLength(1);
});

test('order resends only for the token, and never an order that it does not know', async () => {
  const system = await startInCallbackMode(['order', 'callback'], { RECEIPT_TIMEOUT_MS: 300 });
  const request = { subjects: ['nothing'], subscriber: 'points', remedy: 'resend' };
  const stranger = new Client(system.get('order').url);
  expect((await stranger.post('/admin/resends', request)).status).toBe(401);

  expect((await system.api('callback').post('/admin/checks', request)).body).toEqual({
    missing: 2,
  });
  await expectReconciled(system);
  expect(await system.depth('points.queue')).toBe(0);
});
