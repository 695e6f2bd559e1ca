import { Stack } from '@waybill/infra';
import { BASELINE, type Contender, pidsOf } from '../benchmark/contenders.ts';
import { startPostgres } from './postgres.ts';

/** pg-transactional-outbox, on a PostgreSQL of its own and the same RabbitMQ. */
export const peer: Contender = async (servers) => {
  await using parts = new AsyncDisposableStack();
  const postgres = parts.use(await startPostgres());
  const stack = parts.use(await new Stack(servers).open());
  for (const [name, script] of Object.entries(BASELINE)) {
    await postgres.query('postgres', `create database peer_${name}`);
    const settings = { POSTGRES_URL: postgres.urlOf(`peer_${name}`) };
    await stack.start(name, { args: [`bench/src/peer/${script}`, name], settings });
  }
  const started = parts.move();

  return {
    stack,
    query: (owner, sql) => postgres.query(`peer_${owner}`, sql),
    unmarked: 'select 1 from outbox where processed_at is null limit 1',
    stampDispatches: 'alter table dispatch add seen timestamptz default clock_timestamp()',
    seenMs: 'extract(epoch from seen) * 1000',
    async pids() {
      const rows = await postgres.query<{ pid: number }>(
        'postgres',
        'select pid from pg_stat_activity',
      );
      return { ...pidsOf(stack, servers), database: rows.map(({ pid }) => pid) };
    },
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
};
