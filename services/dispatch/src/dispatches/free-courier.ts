import type { Transaction } from 'kysely';
import type { Tables } from '../tables.ts';

/** The cancellation is ordered behind its order, so the dispatch is already there. */
export async function freeCourier(
  trx: Transaction<Tables>,
  { orderId }: { orderId: string },
): Promise<void> {
  await trx
    .updateTable('dispatch')
    .set({ cancel_time: new Date() })
    .where('order_id', '=', orderId)
    .execute();
}
