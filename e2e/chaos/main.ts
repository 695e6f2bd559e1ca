import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { exitOnSignal, ROOT, Stack, startServers } from '@waybill/infra';
import { isClean } from './audit.ts';
import { runChaos } from './chaos.ts';

const USAGE = `Usage: ./dev chaos [--seed TEXT] [--minutes 3] [--rate 30] [--cluster]

Runs two replicas of each service on throwaway servers, places --rate orders a second, pays for
some and cancels some, and breaks things on a schedule that follows from the seed. Then it heals,
drains and audits. --cluster uses three RabbitMQ nodes.
DELIVERY_MODE=callback in the shell runs that mode.`;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    minutes: { type: 'string', default: '3' },
    rate: { type: 'string', default: '30' },
    cluster: { type: 'boolean', default: false },
    help: { type: 'boolean', default: false },
  },
});
const [minutes, rate] = [Number(values.minutes), Number(values.rate)];
if (values.help || !(minutes > 0 && minutes <= 600 && rate > 0 && rate <= 2000)) {
  console.log(
    values.help ? USAGE : '--minutes must be above 0 and up to 600, and --rate up to 2000',
  );
  process.exit(values.help ? 0 : 1);
}
exitOnSignal();

console.log(
  `Seed ${values.seed}, ${minutes} minutes, ${values.cluster ? 'three nodes' : 'one node'}`,
);
const servers = await startServers({ nodes: values.cluster ? 3 : 1 });
const stack = await new Stack(servers).open();
let passed = false;
try {
  const options = {
    seed: values.seed,
    durationMs: minutes * 60_000,
    ordersPerSecond: rate,
    callbackMode: process.env.DELIVERY_MODE?.trim().toLowerCase() === 'callback',
    say: console.log,
  };
  const report = await runChaos(stack, servers, options);
  console.table(report);
  passed = isClean(report);
} catch (error) {
  console.error(error);
}

if (passed) console.log('Passed: nothing is lost, doubled, unexpected or stuck.');
else {
  const dir = join(ROOT, '.dev/chaos', encodeURIComponent(values.seed));
  await mkdir(dir, { recursive: true });
  const processes = [
    ...stack.replicas,
    ...servers.rabbitmq.map(({ node, child }) => ({ name: node.name, output: child.output })),
  ];
  for (const [index, { name, output }] of processes.entries())
    await writeFile(join(dir, `${name}-${index}.log`), output);
  console.log(`Failed. The logs are in ${dir}`);
}
process.exit(passed ? 0 : 1);
