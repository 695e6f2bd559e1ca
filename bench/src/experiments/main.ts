import { type Servers, startServers } from '@waybill/infra';
import { compareConfirms } from './confirms/experiment.ts';
import { compareSubscribers } from './deduplication/experiment.ts';
import { scheduleKills } from './kills.ts';
import { compareSenders } from './outbox/experiment.ts';

const experiments = new Map<string, (servers: Servers, tiny: boolean) => Promise<void>>()
  .set('outbox', async (servers, tiny) => {
    console.log('Kills aimed at either side of the commit');
    console.table(await compareSenders(servers, scheduleKills(tiny ? 2 : 10, 200, 'aimed')));
    console.log('Kills by a timer');
    console.table(await compareSenders(servers, scheduleKills(tiny ? 2 : 30, 600, 'blind')));
  })
  .set('confirms', async (servers, tiny) => {
    console.table(await compareConfirms(servers, { floodMs: tiny ? 100 : 3000 }));
  })
  .set('deduplication', async (servers, tiny) => {
    const [orders, kills] = tiny ? [200, 2] : [2000, 10];
    console.table(await compareSubscribers(servers, orders, scheduleKills(kills, orders, 'aimed')));
  });

const args = process.argv.slice(2);
const [name = '', ...rest] = args.filter((arg) => arg !== '--tiny');
const experiment = experiments.get(name);
if (!experiment || rest.length > 0) {
  console.error(`Usage: ./dev experiment ${[...experiments.keys()].join('|')} [--tiny]`);
  process.exit(args.includes('--help') ? 0 : 1);
}

// By exiting, so that the servers are stopped and their folder is deleted.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

await using servers = await startServers();
await experiment(servers, args.includes('--tiny'));
