import type { Database } from '../../database/database.ts';
import type { InboxTables } from './tables.ts';

type Db = Database<InboxTables>;

export async function readPaused({ query }: Db): Promise<Set<string>> {
  const rows = await query.selectFrom('inbox_pause').select('subscriber').execute();
  return new Set(rows.map(({ subscriber }) => subscriber));
}

export async function writePaused(db: Db, subscriber: string, isPaused: boolean): Promise<void> {
  const insert = db.query.insertInto('inbox_pause').values({ subscriber });
  if (isPaused) await db.dialect.upsert(insert, ['subscriber'], { subscriber }).execute();
  else await db.query.deleteFrom('inbox_pause').where('subscriber', '=', subscriber).execute();
}
