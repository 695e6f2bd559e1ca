import { sql } from 'kysely';
import { fromNow } from '../mysql/clock.ts';
import { deleteByKey } from '../mysql/delete-by-key.ts';
import type { Db } from './worker.ts';

const BATCH = 200;

/** Deletes one batch of the incidents that were closed long enough ago, with their history. */
export async function deleteClosed(db: Db, retentionSeconds: number): Promise<number> {
  const expired = sql<boolean>`status in ('resolved', 'discarded')
    and updated_at < ${fromNow(-retentionSeconds * 1000)}`;
  const rows = await db.selectFrom('incident').select('id').where(expired).limit(BATCH).execute();
  if (rows.length === 0) return 0;
  // Asked again, because one of them may just have been reopened.
  await deleteByKey(db, 'incident', sql`id in (${rows.map((row) => row.id)}) and ${expired}`);
  return rows.length;
}
