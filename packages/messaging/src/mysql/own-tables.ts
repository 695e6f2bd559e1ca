import type { Kysely } from 'kysely';

/** The user's database as the toolkit sees it: its own tables, and no plugin to rename them. */
export function ownTables<Tables, DB>(db: Kysely<DB>): Kysely<Tables> {
  return db.withoutPlugins() as unknown as Kysely<Tables>;
}
