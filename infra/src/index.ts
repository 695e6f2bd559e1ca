export { clockOffBy } from './clock-off-by.ts';
export { installOnDemand } from './install-on-demand.ts';
export { COMPILE_CACHE, ROOT } from './paths.ts';
export { reservePort } from './ports.ts';
export { Child, exitOnSignal, run } from './program.ts';
export { readFlags } from './read-flags.ts';
export { scratchDir } from './scratch-dir.ts';
export { queryPostgres, startPostgres } from './servers/postgres.ts';
export { type ReplicatedMysql, startReplicatedMysql } from './servers/replicated-mysql.ts';
export { type SplittableCluster, startSplittableCluster } from './servers/splittable-cluster.ts';
export {
  type Addresses,
  type RabbitServer,
  Server,
  type Servers,
  startCluster,
  startMysql,
  startServers,
} from './servers/throwaway.ts';
export { FaultProxy } from './testing/fault-proxy.ts';
export { sharedServers } from './testing/global-setup.ts';
export { startHttpMock } from './testing/http-mock.ts';
export { preferBundle } from './testing/prefer-bundle.ts';
export type { Replica, Settings } from './testing/replica.ts';
export { Sandbox } from './testing/sandbox.ts';
export { ADMIN_TOKEN, PAYMENT_SERVICES, SERVICES, Stack } from './testing/stack.ts';
export { waitFor } from './wait-for.ts';
