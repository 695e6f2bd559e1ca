import { type RawBuilder, sql } from 'kysely';
import { ALERT_LEASE_MS, type SendAlert } from '../alert.ts';
import { fromNow, NOW } from '../mysql/clock.ts';
import { readBacklog } from './queries.ts';
import type { Sender } from './sender.ts';
import { stallTable } from './tables.ts';

const REPEAT_MS = 3_600_000;

/** Alerts when the oldest message on its way is too old: once among all replicas, then hourly. */
export async function alertOnStall(
  sender: Sender,
  stallAlertMs: number,
  alert: SendAlert,
): Promise<void> {
  const keepQuiet = async (
    until: RawBuilder<number>,
    when: RawBuilder<unknown>,
  ): Promise<boolean> => {
    const table = sql.table(stallTable(sender.table));
    const result = await sql`update ${table} set quiet_until = ${until} where ${when}`.execute(
      sender.db,
    );
    return result.numAffectedRows === 1n;
  };

  const { onTheirWay: count, oldestMs } = await readBacklog(sender);
  // A stall ends well below the limit, or an age that hovers around it would alert each time.
  if (oldestMs < stallAlertMs / 2) await keepQuiet(sql`0`, sql`quiet_until > 0`);
  if (oldestMs < stallAlertMs) return;
  if (!(await keepQuiet(fromNow(ALERT_LEASE_MS), sql`quiet_until <= ${NOW}`))) return;

  const messages = count === 1 ? '1 message is' : `${count} messages are`;
  const text = `Stall in ${sender.table}: ${messages} still not handled, the oldest for ${Math.round(oldestMs / 1000)} s.`;
  let quietMs = 0;
  try {
    await alert({ kind: 'stall', text, count });
    quietMs = REPEAT_MS;
  } finally {
    await keepQuiet(fromNow(quietMs), sql`true`);
  }
}
