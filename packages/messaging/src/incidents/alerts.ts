import { sql } from 'kysely';
import { ALERT_LEASE_MS, type SendAlert } from '../alert.ts';
import { fromNow, NOW } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { Db } from './worker.ts';

/** A burst is one alert: it is sent when the burst has been quiet, or has gone on, this long. */
const QUIET_MS = 2000;
const LONGEST_BURST_MS = 30_000;

const MAX_INCIDENTS = 10_000;
const MAX_CAUSES_NAMED = 5;

interface Unalerted {
  id: number;
  subscriber: string;
  reason: string;
  error_code: string;
}

/** Alerts from the table, so that an alert survives a restart and is repeated until it is taken. */
export async function sendAlerts(db: Db, alert: SendAlert): Promise<number> {
  const rows = await claimBurst(db);
  if (rows.length === 0) return 0;
  const leased = db
    .updateTable('incident')
    .where(
      'id',
      'in',
      rows.map((row) => row.id),
    )
    // One that has failed anew in the meantime is due again, and gets an alert of its own.
    .where(sql<boolean>`alert_due_at + 0 > ${NOW}`);
  try {
    await alert({ kind: 'incidents', text: describe(rows), count: rows.length });
  } catch (error) {
    await leased.set({ alert_due_at: fromNow(-LONGEST_BURST_MS) }).execute();
    throw error;
  }
  await leased.set({ alert_due_at: null }).execute();
  return rows.length;
}

async function claimBurst(db: Db): Promise<Unalerted[]> {
  const { ripe } = await db
    .selectFrom('incident')
    .select(
      sql<number | null>`max(alert_due_at) <= ${fromNow(-QUIET_MS)}
        or min(alert_due_at) <= ${fromNow(-LONGEST_BURST_MS)}`.as('ripe'),
    )
    .where('alert_due_at', '<=', NOW)
    .executeTakeFirstOrThrow();
  if (!ripe) return [];

  // Not SKIP LOCKED: a second replica waits and finds nothing, rather than alerting for a part.
  return transactWithoutGapLocks(db, async (trx) => {
    const rows = await trx
      .selectFrom('incident')
      .select(['id', 'subscriber', 'reason', 'error_code'])
      .where('alert_due_at', '<=', NOW)
      .orderBy('alert_due_at')
      .limit(MAX_INCIDENTS)
      .forUpdate()
      .execute();
    if (rows.length === 0) return rows;
    await trx
      .updateTable('incident')
      .set({ alert_due_at: fromNow(ALERT_LEASE_MS) })
      .where(
        'id',
        'in',
        rows.map((row) => row.id),
      )
      .execute();
    return rows;
  });
}

function describe(rows: Unalerted[]): string {
  const causes = [
    ...Map.groupBy(rows, ({ subscriber, reason, error_code: code }) =>
      code === reason ? `${subscriber}: ${reason}` : `${subscriber}: ${reason} (${code})`,
    ),
  ].sort(([, some], [, others]) => others.length - some.length);
  const named = causes
    .slice(0, MAX_CAUSES_NAMED)
    .map(([cause, its]) => `${its.length} at ${cause}`);
  if (causes.length > named.length) named.push(`${causes.length - named.length} more causes`);
  const incidents = rows.length === 1 ? '1 incident needs' : `${rows.length} incidents need`;
  return `${incidents} a person. ${named.join('; ')}.`;
}
