import { expect, test } from 'vitest';
import { System } from './system.ts';

test("a replay resolves its incident though the binding of the worker's receipts was removed", async () => {
  const system = await System.start({ services: ['order', 'dispatch', 'dlq-worker'] });
  await system.place(1, { zone: 'atlantis' });
  await expect.poll(() => system.messages('failed')).toBe(1);
  const courier = { name: 'Nemo', zone: 'atlantis', active: true };
  await system.api('dispatch').send('PUT', '/admin/couriers/nemo', courier);
  await system.amqp((channel) =>
    channel.unbindQueue('dead.receipt.queue', 'receipt_direct_exchange', 'order.created'),
  );
  const filter = { errorCode: 'no_courier' };
  const { body } = await system.api('dlq-worker').post('/admin/incidents/replay', filter);
  expect(body.affected).toBe(1);
  await expect.poll(() => system.incidents('resolved')).toBe(1);
});
