import { is, type SQL, sql } from 'drizzle-orm';
import { MySqlDatabase } from 'drizzle-orm/mysql-core';
import type { Adapter } from './adapter.ts';

interface Executor {
  execute(query: SQL): PromiseLike<unknown>;
}

interface Drizzle<Trx> extends Executor {
  transaction<Result>(
    work: (trx: Trx) => Promise<Result>,
    config?: { isolationLevel: 'read committed' },
  ): Promise<Result>;
}

/** Lets a Drizzle database, on mysql2 or node-postgres, be given as `db`. */
export function fromDrizzle<Trx extends Executor>(db: Drizzle<Trx>): Adapter<Trx> {
  return {
    server: is(db, MySqlDatabase) ? 'mysql' : 'postgresql',
    transaction: (work, isolationLevel) =>
      db.transaction(work, isolationLevel && { isolationLevel }),

    async execute({ sql: text, parameters }, trx) {
      const parts = text.split(/\?|\$\d+/);
      const query = sql(Object.assign(parts, { raw: parts }), ...parameters);
      const result = await Promise.resolve((trx ?? db).execute(query)).catch((error) => {
        // Drizzle's own error quotes the parameters, and so would put bodies in the log.
        throw error.cause ?? error;
      });
      // node-postgres answers an object. mysql2 answers a list that begins with the rows or a
      // count.
      const { rows, rowCount, 0: first } = Object(result);
      const numAffectedRows = BigInt(rowCount ?? first?.affectedRows ?? 0);
      return { rows: rows ?? (Array.isArray(first) ? first : []), numAffectedRows };
    },
  };
}
