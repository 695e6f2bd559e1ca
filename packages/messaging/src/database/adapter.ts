import { type CompiledQuery, type Kysely, sql, type Transaction } from 'kysely';

/** The seam for the user's database. `Trx` is the transaction type of the user's own library. */
export interface Adapter<Trx> {
  readonly server: 'mysql' | 'postgresql' | 'sqlite';
  /** Runs a statement, in `trx` if there is one. */
  execute(query: CompiledQuery, trx?: Trx): Promise<{ rows: unknown[]; numAffectedRows?: bigint }>;
  transaction<Result>(
    work: (trx: Trx) => Promise<Result>,
    isolation?: 'read committed',
  ): Promise<Result>;
}

/** A part's options, with `fromDrizzle(…)` or `fromPrisma(…)` as the database. */
export type WithAdapter<Options, Trx> = Omit<Options, 'db'> & { db: Adapter<Trx> };

export function toAdapter(db: unknown): Adapter<unknown> {
  const { withoutPlugins, server } = Object(db);
  if (typeof withoutPlugins === 'function') return fromKysely(db as Kysely<unknown>);
  if (typeof server === 'string') return db as Adapter<unknown>;
  throw new TypeError('db must be a Kysely, or come from fromDrizzle or fromPrisma');
}

/** The user's plugins are left out, since they might rename the toolkit's columns. */
function fromKysely(db: Kysely<unknown>): Adapter<Transaction<unknown>> {
  // Each server has its own way to write a name and a parameter.
  const sample = sql`${sql.id('a')} ${1}`.compile(db.withoutPlugins()).sql;
  const server = ({ '`a` ?': 'mysql', '"a" $1': 'postgresql', '"a" ?': 'sqlite' } as const)[sample];
  if (!server) throw new TypeError('db must be on MySQL or PostgreSQL');
  return {
    server,
    execute: (query, trx) => (trx ?? db).withoutPlugins().executeQuery(query),
    transaction: (work, isolation) =>
      (isolation ? db.transaction().setIsolationLevel(isolation) : db.transaction()).execute(work),
  };
}
