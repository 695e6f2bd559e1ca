import { type Kysely, type RawBuilder, sql } from 'kysely';
import { Migrator } from 'kysely/migration';

/** Statements by migration name. DDL doesn't roll back, so each has to be safe to run again. */
export type Migrations = Record<string, RawBuilder<unknown>[]>;

/** Whatever the server's defaults are: any script can be stored, and `a1` is not `Á1`. */
export const TABLE_OPTIONS = sql`engine = InnoDB default charset = utf8mb4 collate = utf8mb4_0900_bin`;

const TABLE = 'service_migration';

export async function migrate<DB>(db: Kysely<DB>, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations);
  // The migrator refuses a schema that is ahead of it, as an older replica finds it in an upgrade.
  const applied = await sql<{ name: string }>`select name from ${sql.table(TABLE)}`
    .execute(db)
    .then(
      ({ rows }) => new Set(rows.map((row) => row.name)),
      () => new Set(),
    );
  if (steps.every(([name]) => applied.has(name))) return;

  const { error } = await new Migrator({
    db,
    migrationTableName: TABLE,
    migrationLockTableName: `${TABLE}_lock`,
    provider: {
      getMigrations: async () =>
        Object.fromEntries(steps.map(([name, statements]) => [name, { up: inTurn(statements) }])),
    },
  }).migrateToLatest();
  if (error) throw error;
}

function inTurn(statements: RawBuilder<unknown>[]): (db: Kysely<unknown>) => Promise<void> {
  return async (db) => {
    for (const statement of statements) await statement.execute(db);
  };
}
