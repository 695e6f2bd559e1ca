import { expect, test } from 'vitest';
import { System } from './system.ts';

test('SIGTERM under load exits 0, with every confirm recorded before the pool closes', async () => {
  const system = await System.start({ services: ['order'], proxied: true });
  const order = system.get('order');
  await system.place();
  await expect.poll(() => system.messages('sent')).toBe(1);
  order.rabbitmq.slow(500);

  const client = async () => {
    for (let n = 0; n < 500; n++)
      await system.api(order).post('/orders', { userId: 'u', orderContent: 'tea' });
  };
  const clients = Promise.allSettled(Array.from({ length: 4 }, client));
  await expect.poll(() => system.messages('pending')).toBeGreaterThan(10);
  const stopped = order.stop();
  // The confirms that are on their way stay late. The many round trips of closing need not be.
  await order.rabbitmq.heal();
  expect(await stopped).toBe(0);
  await clients;
  expect(await system.messages('sent')).toBe(await system.depth('order.queue'));
});

test('a rolling restart of everything loses and doubles nothing', async () => {
  const system = await System.start({
    services: ['order', 'order', 'dispatch', 'points', 'dlq-worker'],
  });
  const stopPlacing = system.keepPlacing();
  for (const replica of system.replicas) {
    expect(await replica.stop()).toBe(0);
    await replica.start();
  }
  await stopPlacing();
  await system.expectAllHandledOnce();
  expect(await system.incidents()).toBe(0);
});
