import { sql } from 'kysely';
import { LONGEST_WAIT_MS } from '../../protocol/backoff.ts';
import { type Addressed, type OutboxStore, TRACKED } from './store.ts';
import { STATUS } from './tables.ts';

const SAMPLE = 1000;

/** Leases the stall alert. False if another replica has it, or has sent it lately. */
export async function claimStallAlert(
  { db, table }: OutboxStore,
  leaseMs: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db.query
    .updateTable(`${table}_stall`)
    .set({ quiet_until: db.now(leaseMs) })
    .where('quiet_until', '<=', db.now())
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** Keeps every replica from alerting for `forMs`. Without it, the next stall alerts at once. */
export async function silenceStallAlert({ db, table }: OutboxStore, forMs?: number): Promise<void> {
  await db.query
    .updateTable(`${table}_stall`)
    .set({ quiet_until: forMs === undefined ? 0 : db.now(forMs) })
    .$if(forMs === undefined, (update) => update.where('quiet_until', '>', 0))
    .execute();
}

/** Some of the rows of this type that have been on their way for this long. */
export async function sampleStalledRows(
  { db, table }: OutboxStore,
  type: string,
  ms: number,
): Promise<Addressed[]> {
  const sample = (status: number): Promise<Addressed[]> =>
    db.query
      .selectFrom(table)
      .select(TRACKED)
      .where('status', '=', status)
      .where('type', '=', type)
      .where(
        sql<boolean>`coalesce(waiting_since, case when status = ${STATUS.pending} then due_at end) <= ${db.now(-ms)}`,
      )
      .$if(status === STATUS.pending, (select) =>
        select.where('due_at', '<=', db.now(LONGEST_WAIT_MS)),
      )
      .limit(SAMPLE)
      .execute();
  return [
    ...(await sample(STATUS.pending)),
    ...(await sample(STATUS.sent)),
    ...(await sample(STATUS.failed)),
  ];
}
