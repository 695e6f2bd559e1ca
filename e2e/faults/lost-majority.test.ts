import { sharedServers, startCluster } from '@waybill/infra';
import { expect, onTestFinished, test } from 'vitest';
import { System } from './system.ts';

test('a queue that has lost its majority is named in an alert, with the command that mends it', async () => {
  const cluster = await startCluster(3);
  onTestFinished(() => cluster[Symbol.asyncDispose]());
  const [first, second, third] = cluster.rabbitmq;
  const system = await System.start({
    servers: { ...sharedServers(), ...cluster, amqpPorts: [first.node.port] },
    services: ['order', 'dispatch', 'points'],
    settings: { STALL_ALERT_MS: 10_000 },
  });
  await system.place(1);
  await system.expectAllHandledOnce();

  // As after the loss of the second node's disk. The third is then lost for good.
  const member = `<<"${system.name}">>, <<"points.queue">>, '${second.node.name}@localhost'`;
  await first.control('eval', `ok = rabbit_quorum_queue:delete_member(${member}).`);
  await third.child.stop();
  await system.place(3);

  await expect.poll(() => system.alerts.length).toBe(1);
  const [{ text }] = system.alerts;
  expect(text.match(/The queue \S+ has no leader/g)).toEqual([
    'The queue points.queue has no leader',
  ]);
  await first.control(...text.match(/`rabbitmqctl (.+?)`/)[1].split(' '));
  await system.expectAllHandledOnce();
});
