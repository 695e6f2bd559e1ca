import { chown } from 'node:fs/promises';
import { join } from 'node:path';
import { installOnDemand, reservePort, run, Server, scratchDir } from '@waybill/infra';
import pg from 'pg';

const NOBODY = 65_534;

export interface Postgres extends AsyncDisposable {
  urlOf(database: string): string;
  query<Row>(database: string, sql: string): Promise<Row[]>;
}

/** A throwaway PostgreSQL that flushes at each commit, with as much cache as MySQL has. */
export async function startPostgres(): Promise<Postgres> {
  const bin = installOnDemand('postgres', 'postgresql=18');
  const [dir, port] = [scratchDir(), await reservePort()];
  // It refuses to run as root.
  const uid = process.getuid?.() === 0 ? NOBODY : undefined;
  if (uid) await chown(dir, uid, uid);
  const data = ['-D', join(dir, 'data')];
  await run({ command: join(bin, 'initdb'), args: [...data, '-U', 'postgres', '-N'], uid });

  const pools = new Map<string, pg.Pool>();
  const urlOf = (database: string): string => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const query: Postgres['query'] = async (database, sql) => {
    const pool = pools.get(database) ?? new pg.Pool({ connectionString: urlOf(database) });
    pools.set(database, pool);
    return (await pool.query(sql)).rows;
  };

  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'wal_level=logical',
    'shared_buffers=512MB',
  ];
  const args = [...data, ...settings.flatMap((setting) => ['-c', setting])];
  const server = new Server({ command: join(bin, 'postgres'), args, uid }, async () =>
    Boolean(await query('postgres', 'select 1')),
  );
  await server.start();
  return {
    urlOf,
    query,
    async [Symbol.asyncDispose]() {
      await Promise.all(pools.values().map((pool) => pool.end()));
      await server.child.stop('SIGQUIT');
    },
  };
}
