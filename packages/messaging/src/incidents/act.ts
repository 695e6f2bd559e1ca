import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import { apply, changedBy } from './apply.ts';
import type { IncidentAction, IncidentActionOptions, IncidentFilter } from './model.ts';
import { matching } from './queries.ts';
import type { Db } from './worker.ts';

const BATCH = 1000;

/**
 * Does what a person asked for, in short transactions. It walks up the ids once, so it ends even
 * while its own replays fail, and two at the same time share the incidents between them.
 */
export async function act(
  db: Db,
  action: IncidentAction,
  filter: IncidentFilter,
  { limit = Number.POSITIVE_INFINITY, force = false, actor, note }: IncidentActionOptions = {},
): Promise<number> {
  const columns = action === 'replay' ? { replay_forced: Number(force) } : {};
  let affected = 0;
  for (let after = 0; affected < limit; ) {
    const rows = await db
      .selectFrom('incident')
      .select('id')
      .where(matching(filter))
      .where('status', 'in', changedBy(action))
      .$if(action === 'replay', (query) => query.where('replayable', '=', 1))
      .where('id', '>', after)
      .orderBy('id')
      .limit(Math.min(BATCH, limit - affected))
      .execute();
    if (rows.length === 0) break;
    const ids = rows.map((row) => row.id);
    affected += await transactWithoutGapLocks(db, (trx) =>
      apply(trx, action, ids, { columns, actor, note }),
    );
    after = Math.max(...ids);
  }
  return affected;
}
