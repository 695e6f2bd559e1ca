import { SqliteQueryCompiler, sql } from 'kysely';
import type { Dialect } from './dialect.ts';
import { postgres } from './postgres.ts';

/** The test bed's database. Its SQL is PostgreSQL's, less the locks. */
export const sqlite: Dialect = {
  ...postgres,
  createCompiler: () => new SqliteQueryCompiler(),
  types: {
    ...postgres.types,
    uuid: 'text',
    serial: 'integer primary key autoincrement',
    bytes: 'blob',
    varchar: () => 'text',
  },
  now: sql`cast(unixepoch('subsec') * 1000 as integer)`,
  hasRowLocks: false,
  abortsSilently: false,
  withMigrationLock: (_, work) => work(),
  limitLockWait: undefined,
  withShortLockWait: (_, work) => work(),
};
