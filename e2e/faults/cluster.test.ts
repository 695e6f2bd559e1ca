import { sharedServers, startSplittableCluster } from '@waybill/infra';
import { afterAll, expect, test } from 'vitest';
import { System } from './system.ts';

const cluster = await startSplittableCluster();
afterAll(() => cluster[Symbol.asyncDispose]());
const [first, second, third] = cluster.rabbitmq;

/** `order`, `dispatch` and `points`, which all begin at the first of these nodes. */
async function startOn(nodes, settings = {}) {
  const servers = { ...sharedServers(), ...cluster };
  const system = await System.start({ servers, services: [], settings });
  const AMQP_URL = nodes.map(({ node }) => system.amqpUrl(node.port)).join(',');
  for (const name of ['order', 'dispatch', 'points'])
    await system.start(name, { settings: { AMQP_URL } });
  await system.place(1);
  await system.expectAllHandledOnce();
  return system;
}

test('services leave a node that is cut off from the others', async () => {
  const system = await startOn([third, first, second]);
  for (const other of [first, second]) cluster.split(third, other);
  try {
    await system.place(3);
    await expect.poll(() => system.messages('completed')).toBe(4);
  } finally {
    await cluster.heal();
  }
  await system.expectAllHandledOnce();
});

test('a queue that has lost its majority is named in an alert, with the command that mends it', async () => {
  const system = await startOn([first, second], { STALL_ALERT_MS: 10_000 });
  // The second node loses its copy, as with its disk, and the third is then lost for good. Removing
  // the member in an orderly way would not do: the cluster's reconciliation adds it again.
  const loseCopy = `
    {ok, Queue} = rabbit_amqqueue:lookup(rabbit_misc:r(<<"${system.name}">>, queue, <<"points.queue">>)),
    {Name, _} = amqqueue:get_pid(Queue),
    ok = ra:force_delete_server(quorum_queues, {Name, node()}).`;
  await second.control('eval', loseCopy);
  await third.child.stop();
  await system.place(3);

  await expect.poll(() => system.alerts.length).toBe(1);
  const [{ text }] = system.alerts;
  expect(text.match(/The queue \S+ has no leader/g)).toEqual([
    'The queue points.queue has no leader',
  ]);
  for (const [, command] of text.matchAll(/`rabbitmqctl (.+?)`/g))
    await first.control(...command.split(' '));
  await system.expectAllHandledOnce();
  // The virtual host can be deleted only when every node is there.
  await third.start();
});
