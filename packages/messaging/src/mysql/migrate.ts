import { type Kysely, type RawBuilder, sql } from 'kysely';
import { Migrator } from 'kysely/migration';

/** Statements by migration name. DDL doesn't roll back, so each has to be safe to run again. */
export type Migrations = Record<string, RawBuilder<unknown>[]>;

export const TABLE_OPTIONS = sql`engine = InnoDB default charset = utf8mb4 collate = utf8mb4_0900_bin`;

export async function migrate<DB>(
  db: Kysely<DB>,
  component: string,
  migrations: Migrations,
): Promise<void> {
  const migrationTableName = `${component}_migration`;
  // Asking first spares a restart the migrator's server-wide lock, and lets an older replica start
  // on a newer schema. If the question fails, the migrator creates the table or reports the cause.
  const applied = await sql<{ name: string }>`select name from ${sql.table(migrationTableName)}`
    .execute(db)
    .then(({ rows }) => rows.map((row) => row.name))
    .catch((): string[] => []);
  if (Object.keys(migrations).every((name) => applied.includes(name))) return;

  const steps = Object.entries(migrations).map(([name, statements]) => {
    const up = async (connection: Kysely<unknown>): Promise<void> => {
      for (const statement of statements) await statement.execute(connection);
    };
    return [name, { up }];
  });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(steps) },
    migrationTableName,
    migrationLockTableName: `${migrationTableName}_lock`,
  }).migrateToLatest();
  if (error) throw error;
}
