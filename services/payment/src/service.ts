import { paymentDecided } from '@waybill/contracts';
import { createBroker, createInbox, createOutbox } from '@waybill/messaging';
import {
  alertSender,
  brokerOptions,
  openDatabase,
  type Service,
  serveHttp,
} from '@waybill/runtime';
import type { Config } from './config.ts';
import { chargeAndRefund } from './payments/charge-and-refund.ts';
import { providerAt } from './payments/provider.ts';
import { routes } from './routes.ts';
import { migrations, type Tables } from './tables.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config, own } = service;
  const mysql = own(openDatabase<Tables>(service));
  const { db } = mysql;
  const rabbitmq = own(createBroker(brokerOptions(service)));
  const shared = {
    db,
    broker: rabbitmq,
    cleanupCron: config.CLEANUP_CRON,
    retentionSeconds: config.RETENTION_SECONDS,
  };
  const outbox = own(
    createOutbox({
      ...shared,
      messages: [paymentDecided],
      alert: alertSender(service),
      sweepCron: config.SWEEP_CRON,
      receiptTimeoutMs: config.RECEIPT_TIMEOUT_MS,
      maxResends: config.MAX_RESENDS,
      stallAlertMs: config.STALL_ALERT_MS,
    }),
  );
  const inbox = own(createInbox(shared));
  chargeAndRefund(inbox, outbox, providerAt(config.PROVIDER_URL), {
    timeoutMs: config.PROVIDER_TIMEOUT_MS,
    retryDelaysMs: config.PROVIDER_RETRY_DELAYS_MS,
  });

  await serveHttp(service, {
    needs: { mysql, rabbitmq },
    inbox,
    routes: routes(db),
    parts: { outbox, inbox },
    queues: rabbitmq,
  });
  rabbitmq.start();
  await mysql.prepare(migrations, outbox, inbox);
}
