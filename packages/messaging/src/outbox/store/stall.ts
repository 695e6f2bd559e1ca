import type { OutboxStore } from './store.ts';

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

/** With no time, the next stall is reported at once. */
export async function silenceStallAlert({ db, table }: OutboxStore, forMs?: number): Promise<void> {
  await db.query
    .updateTable(`${table}_stall`)
    .set({ quiet_until: forMs === undefined ? 0 : db.now(forMs) })
    .$if(forMs === undefined, (update) => update.where('quiet_until', '>', 0))
    .execute();
}
