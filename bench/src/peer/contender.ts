import { queryPostgres, Stack, startPostgres } from '@waybill/infra';
import { BASELINE, type Contender, pidsOf } from '../benchmark/contenders.ts';

/** pg-transactional-outbox, on a PostgreSQL of its own and the same RabbitMQ. */
export const peer: Contender = async (servers) => {
  await using parts = new AsyncDisposableStack();
  // It flushes at each commit, and has as much cache as MySQL has.
  const postgres = parts.use(
    await startPostgres(18, ['wal_level=logical', 'shared_buffers=512MB']),
  );
  const stack = parts.use(await new Stack({ ...servers, postgresPort: postgres.port }).open());
  for (const [name, script] of Object.entries(BASELINE)) {
    const settings = { POSTGRES_URL: await stack.postgresUrl(name) };
    await stack.start(name, { args: [`bench/src/peer/${script}`, name], settings });
  }
  const started = parts.move();
  const query = async <Row>(owner: string, sql: string): Promise<Row[]> =>
    queryPostgres(await stack.postgresUrl(owner), sql);

  return {
    stack,
    query,
    unmarked: 'select 1 from outbox where processed_at is null limit 1',
    stampDispatches: 'alter table dispatch add seen timestamptz default clock_timestamp()',
    seenMs: 'extract(epoch from seen) * 1000',
    async pids() {
      const rows = await query<{ pid: number }>('order', 'select pid from pg_stat_activity');
      return { ...pidsOf(stack, servers), database: rows.map(({ pid }) => pid) };
    },
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
};
