import { type SqlBool, sql } from 'kysely';
import { LEASE_MS } from '../../database/database.ts';
import { LONGEST_WAIT_MS } from '../../protocol/backoff.ts';
import { type OutboxStore, TRACKED, type Tracked } from './store.ts';
import { HELD } from './tables.ts';

const PAGE = 500;

export type PutOff = Tracked & { due_at: number };

/** A page of the awaited rows whose next look is more than a timeout away, the latest first. */
export function findPutOff(
  { db, table, receiptTimeoutMs }: OutboxStore,
  status: number,
  which: 'all' | 'retried',
  after?: PutOff,
): Promise<PutOff[]> {
  const select = db.query
    .selectFrom(table)
    .select([...TRACKED, 'due_at'])
    .where('status', '=', status)
    // A row that is due sooner may be leased, and must not be taken from the replica that has it.
    .where('due_at', '>', db.now(Math.max(receiptTimeoutMs, LEASE_MS)))
    // No pause is longer, and rows that are scheduled for later are not read.
    .where('due_at', '<=', after?.due_at ?? db.now(LONGEST_WAIT_MS))
    .where('waiting_since', '<', HELD)
    .where('retry_count', '>=', which === 'retried' ? 1 : 0)
    .orderBy('due_at', 'desc')
    .orderBy('waiting_since', 'desc')
    .orderBy('message_id', 'desc')
    .limit(PAGE);
  if (!after) return select.execute();
  const key = sql.join([after.due_at, after.waiting_since, after.message_id]);
  return select.where(sql<SqlBool>`(due_at, waiting_since, message_id) < (${key})`).execute();
}
