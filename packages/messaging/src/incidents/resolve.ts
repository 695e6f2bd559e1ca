import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { Receipt } from '../receipts/receipt.ts';
import { apply } from './apply.ts';
import type { Worker } from './worker.ts';

/** Resolves the incidents of messages that have been handled after all, and answers how many. */
export async function resolveHandled({ db }: Worker, receipts: Receipt[]): Promise<number> {
  const handled = receipts.filter(
    ({ state, messageIds }) => state === 'handled' && messageIds.length > 0,
  );
  let resolved = 0;
  for (const [subscriber, its] of Map.groupBy(handled, (receipt) => receipt.subscriber)) {
    // Nearly every receipt is for a message without an incident, and costs no more than this read.
    const rows = await db
      .selectFrom('incident')
      .select('id')
      .where(
        'message_id',
        'in',
        its.flatMap((receipt) => receipt.messageIds),
      )
      .where('subscriber', '=', subscriber)
      .execute();
    const ids = rows.map((row) => row.id);
    if (ids.length > 0)
      resolved += await transactWithoutGapLocks(db, (trx) => apply(trx, 'handled', ids));
  }
  return resolved;
}
