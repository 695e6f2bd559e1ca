import { sql } from 'kysely';
import { fromNow, NOW } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import { backoffSql } from '../receipts/backoff.ts';
import { sendReceipt } from '../receipts/receipt.ts';
import { announcementOf } from './transitions.ts';
import type { Worker } from './worker.ts';

const BATCH = 500;

/**
 * Tells the sender the status of one batch of incidents. It will be told again, ever less often,
 * for as long as they exist: the repetition is what mends a lost or overtaken receipt.
 */
export async function announce({
  db,
  broker,
  catalogue,
  receiptTimeoutMs,
}: Worker): Promise<number> {
  if (!broker.canPublish) return 0;
  const rows = await transactWithoutGapLocks(db, async (trx) => {
    const due = await trx
      .selectFrom('incident')
      .select(['id', 'message_id', 'type', 'subscriber', 'status'])
      .where('announce_due_at', '<=', NOW)
      .orderBy('announce_due_at')
      .limit(BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    if (due.length === 0) return due;
    await trx
      .updateTable('incident')
      .set({
        announce_due_at: fromNow(backoffSql(receiptTimeoutMs, 'announcements')),
        announcements: sql`announcements + 1`,
      })
      .where(
        'id',
        'in',
        due.map((row) => row.id),
      )
      .execute();
    return due;
  });

  // The answer to an announcement comes through a binding whose loss nothing else would show.
  if (rows.length > 0) await broker.redeclare();
  for (const [to, its] of Map.groupBy(rows, (row) => catalogue.find(row.type, row.subscriber))) {
    if (!to) continue;
    for (const [state, alike] of Map.groupBy(its, (row) => announcementOf(row.status))) {
      sendReceipt(
        broker,
        to,
        state,
        alike.flatMap((row) => row.message_id ?? []),
      );
    }
  }
  return rows.length;
}
