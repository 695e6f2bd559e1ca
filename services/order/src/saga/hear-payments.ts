import { paymentDecided, paymentOverdue } from '@waybill/contracts';
import { type Inbox, type Outbox, PermanentError } from '@waybill/messaging';
import type { Transaction } from 'kysely';
import type { Tables } from '../tables.ts';
import { applyEvent, lockOrder } from './apply-event.ts';
import type { OrderEvent } from './state-table.ts';

/** Each outcome waits for a commit of its own. This leaves four connections for new orders. */
const SIDE_BY_SIDE = { concurrency: 3 };

/** A payment ends with the provider's decision or with its timer, whichever is heard first. */
export function hearPayments(inbox: Inbox<Tables>, outbox: Outbox<Tables>): void {
  const hear = async (
    trx: Transaction<Tables>,
    orderId: string,
    event: OrderEvent,
  ): Promise<void> => {
    const row = await lockOrder(trx, orderId);
    if (!row) throw new PermanentError('there is no such order', { code: 'unknown_order' });
    await applyEvent(trx, outbox, row, event);
  };
  inbox.subscribe(
    paymentDecided,
    'order',
    (trx, { orderId, outcome }) => hear(trx, orderId, outcome),
    SIDE_BY_SIDE,
  );
  inbox.subscribe(
    paymentOverdue,
    'order',
    (trx, { orderId }) => hear(trx, orderId, 'overdue'),
    SIDE_BY_SIDE,
  );
}
