import { sql } from 'kysely';
import { subscriptionsOf } from '../catalogue.ts';
import { fromNow, NOW } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import { type Receipt, sendReceipt } from '../receipts/receipt.ts';
import { BATCH, isDerivedId } from './protocol.ts';
import type { Store } from './tables.ts';

/** Any receipt ends the wait: a message that is parked or discarded is the DLQ worker's. */
export async function storeReceipts(store: Store, receipts: Receipt[]): Promise<void> {
  const rows = receipts
    .filter(({ subscriber }) => Object.hasOwn(store.message.subscribers, subscriber))
    .flatMap(({ subscriber, state, messageIds }) =>
      messageIds.filter(isDerivedId).map((id) => ({ message_id: id, subscriber, state })),
    );
  if (rows.length === 0) return;
  await transactWithoutGapLocks(store.db, (trx) =>
    trx
      .insertInto('receipt')
      .values(rows.map((row) => ({ ...row, since: NOW })))
      .onDuplicateKeyUpdate({ state: sql`if(state = 'handled', state, values(state))`, since: NOW })
      .execute(),
  );
  const incidents = rows.filter(({ state }) => state !== 'handled');
  if (incidents.length > 0) await closeFalseIncidents(store, incidents);
}

/** The worker may have missed a `handled` receipt, or heard it before it had the incident. */
async function closeFalseIncidents(
  { db, broker, message }: Store,
  incidents: { message_id: string; subscriber: string }[],
): Promise<void> {
  for (const to of subscriptionsOf(message)) {
    const ids = incidents.flatMap((row) =>
      row.subscriber === to.subscriber ? row.message_id : [],
    );
    if (ids.length === 0) continue;
    const handled = await db
      .selectFrom('receipt')
      .select('message_id')
      .where('message_id', 'in', ids)
      .where('subscriber', '=', to.subscriber)
      .where('state', '=', 'handled')
      .execute();
    const handledIds = handled.map((row) => row.message_id);
    sendReceipt(broker, to, 'handled', handledIds);
  }
}

/** Deletes one batch, and answers its size. */
export async function deleteOldReceipts({ db }: Store, retentionSeconds: number): Promise<number> {
  const { numDeletedRows } = await transactWithoutGapLocks(db, (trx) =>
    trx
      .deleteFrom('receipt')
      .where('state', 'in', ['handled', 'parked', 'discarded'])
      .where('since', '<', fromNow(-retentionSeconds * 1000))
      .limit(BATCH)
      .executeTakeFirstOrThrow(),
  );
  return Number(numDeletedRows);
}
