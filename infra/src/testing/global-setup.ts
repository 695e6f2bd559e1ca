import { type Addresses, scratchDir, startServers } from '../servers/throwaway.ts';

/** One MySQL and one RabbitMQ for a whole run of vitest. Each test makes a sandbox on them. */
export default async function setup(): Promise<(() => PromiseLike<void>) | undefined> {
  // Workers are ended by a signal, too soon to remove their own scratch folders.
  process.env.TMPDIR = scratchDir();
  // Servers that are already running save ten seconds a run.
  if (process.env.WAYBILL_TEST_SERVERS) return undefined;
  const servers = await startServers();
  const { mysqlPort, amqpPorts, managementPort } = servers;
  const addresses: Addresses = { mysqlPort, amqpPorts, managementPort };
  process.env.WAYBILL_TEST_SERVERS = JSON.stringify(addresses);
  return () => servers[Symbol.asyncDispose]();
}

export function sharedServers(): Addresses {
  return JSON.parse(process.env.WAYBILL_TEST_SERVERS ?? '');
}
