import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { exitOnSignal, ROOT, Stack, startServers } from '@waybill/infra';
import { isClean } from './audit.ts';
import { type ChaosOptions, runChaos } from './chaos.ts';
import { runSoak } from './soak.ts';

const USAGE = `Usage: ./dev chaos [--seed TEXT] [--minutes 3] [--rate 30] [--cluster] [--soak]

Runs two replicas of each service on throwaway servers, places --rate orders a second, pays for
some and cancels some, and breaks things on a schedule that follows from the seed. Then it heals,
drains and audits. --cluster uses three RabbitMQ nodes.
DELIVERY_MODE=callback in the shell runs that mode.

--soak breaks nothing. It runs for 30 minutes with a retention of two, and fails if memory,
connections or tables are still growing in the last third.`;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    minutes: { type: 'string' },
    rate: { type: 'string', default: '30' },
    cluster: { type: 'boolean', default: false },
    soak: { type: 'boolean', default: false },
    help: { type: 'boolean', default: false },
  },
});
const [minutes, rate] = [Number(values.minutes ?? (values.soak ? 30 : 3)), Number(values.rate)];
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
const options: ChaosOptions = {
  seed: values.seed,
  durationMs: minutes * 60_000,
  ordersPerSecond: rate,
  callbackMode: process.env.DELIVERY_MODE?.trim().toLowerCase() === 'callback',
  say: console.log,
};

async function chaos(): Promise<boolean> {
  const report = await runChaos(stack, servers, options);
  console.table(report);
  return isClean(report);
}

async function soak(): Promise<boolean> {
  const { report, levels } = await runSoak(stack, options);
  console.table(levels);
  console.table(report);
  return isClean(report) && !Object.values(levels).some(({ grows }) => grows);
}

const passed = await (values.soak ? soak() : chaos()).catch(console.error);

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
