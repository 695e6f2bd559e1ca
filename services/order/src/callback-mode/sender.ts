import { type Order, orderCreated } from '@waybill/contracts';
import type { Broker } from '@waybill/messaging';
import { createDirectSender, type DirectSender } from '@waybill/messaging/callback';
import { alertSender, postToService, type Service } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import type { Config } from '../config.ts';
import { traceContextOf } from '../orders/traces.ts';
import type { Tables } from '../tables.ts';
import { OutageAlert } from './outage-alert.ts';
import { countUnreconciled, reconcile } from './reconcile.ts';

/** It runs in both modes, as the outbox does: orders from before a switch may be on their way. */
export function callbackSender(
  service: Service<Config>,
  db: Kysely<Tables>,
  broker: Broker,
): DirectSender<Order> {
  const { CALLBACK_URL, DATABASE_TIMEOUT_MS, RECEIPT_TIMEOUT_MS, SWEEP_CRON } = service.config;
  // By then an order's insert is done or abandoned, and its receipts have had their time.
  const minAgeMs = DATABASE_TIMEOUT_MS + RECEIPT_TIMEOUT_MS;
  const outage = new OutageAlert(service.config.STALL_ALERT_MS, alertSender(service), () =>
    countUnreconciled(db),
  );
  const check = (subjects: string[]): Promise<unknown> =>
    postToService(service, `${CALLBACK_URL}/admin/checks`, { subjects }).catch(async (error) => {
      await outage.callFailed(error);
      throw error;
    });

  return createDirectSender<Order>({
    broker,
    message: orderCreated,
    timeOf: (order) => new Date(order.createTime),
    traceContextOf,
    receiptTimeoutMs: RECEIPT_TIMEOUT_MS,
    sweepCron: SWEEP_CRON,
    async reconcile() {
      const checked = await reconcile(db, minAgeMs, check);
      // The outage is also over if nothing was left to check: another replica has got through.
      outage.end();
      return checked;
    },
  });
}
