import { sql, type Transaction } from 'kysely';
import type { Delivery } from './inbox.ts';

/**
 * Runs a handler for each delivery in turn. One that throws is failed and undone, so that the others
 * meet nothing of its work, and this one pass finds all that are guilty.
 */
export async function oneByOne<DB, Payload>(
  trx: Transaction<DB>,
  deliveries: Delivery<Payload>[],
  handle: (delivery: Delivery<Payload>) => Promise<void>,
): Promise<void> {
  for (const delivery of deliveries) {
    const isLast = delivery === deliveries.at(-1);
    if (!isLast) await sql`savepoint waybill_delivery`.execute(trx);
    try {
      await handle(delivery);
    } catch (error) {
      delivery.fail(error);
      if (!isLast) await sql`rollback to waybill_delivery`.execute(trx);
    }
  }
}
