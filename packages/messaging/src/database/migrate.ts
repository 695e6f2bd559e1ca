import { sql } from 'kysely';
import { type Database, runOn } from './database.ts';
import type { Run, Statement } from './dialect.ts';
import { kindOf } from './errors.ts';

/**
 * Statements by migration name. MySQL can't roll back a change to a table, so each has to be safe
 * to run again. Adding a column or an index is safe, because "it exists already" counts as success.
 */
export type Migrations = Record<string, Statement[]>;

/** Runs the migrations that are missing. It ignores any that a newer release has recorded. */
export async function migrate<Tables>(
  db: Database<Tables>,
  component: string,
  migrations: Migrations,
): Promise<void> {
  const { checkPool, withMigrationLock } = db.dialect;
  const table = sql.table(`${component}_migration`);
  await checkPool?.(runOn(db.query));
  const readMissing = async (run: Run): Promise<[string, Statement[]][]> => {
    const applied = (await run(sql`select name from ${table}`)).map((row) => row.name);
    return Object.entries(migrations).filter(([name]) => !applied.includes(name));
  };

  // Asking first spares a restart the lock. The question fails if nothing has been migrated yet.
  const missing = await readMissing(runOn(db.query)).catch(() => undefined);
  if (missing?.length === 0) return;

  await db.ownTransaction((query) => {
    const run = runOn(query);
    return withMigrationLock(run, async () => {
      // It is created only if it couldn't be read. If it lies later in PostgreSQL's `search_path`,
      // even `if not exists` would make a new table that hides it.
      if (!missing) {
        await run(sql`create table if not exists ${table} (
          name varchar(255) not null primary key, timestamp varchar(255) not null)`);
      }
      for (const [name, statements] of await readMissing(run)) {
        for (const statement of statements) await run(statement).catch(throwUnlessItExists);
        await run(sql`insert into ${table} values (${name}, ${new Date().toISOString()})`);
      }
    });
  });
}

function throwUnlessItExists(error: unknown): void {
  if (kindOf(error) !== 'exists') throw error;
}
