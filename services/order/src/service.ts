import { orderCreated } from '@waybill/contracts';
import { createBroker, createOutbox } from '@waybill/messaging';
import {
  alertSender,
  brokerOptions,
  openDatabase,
  type Service,
  serveHttp,
} from '@waybill/runtime';
import { adminRoutes } from './admin-routes.ts';
import { callbackRoutes } from './callback-mode/routes.ts';
import { saveThenPublish } from './callback-mode/save-then-publish.ts';
import { callbackSender } from './callback-mode/sender.ts';
import type { Config } from './config.ts';
import { orderPlacer } from './orders/place-order.ts';
import { saveWithOutbox } from './orders/save-with-outbox.ts';
import { routes } from './routes.ts';
import { migrations, type Tables } from './tables.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config, own, registry } = service;
  const mysql = own(openDatabase<Tables>(service));
  const { db } = mysql;
  const rabbitmq = own(createBroker(brokerOptions(service)));
  const outbox = own(
    createOutbox({
      db,
      broker: rabbitmq,
      messages: [orderCreated],
      table: 'order_info_message',
      alert: alertSender(service),
      sweepCron: config.SWEEP_CRON,
      receiptTimeoutMs: config.RECEIPT_TIMEOUT_MS,
      maxResends: config.MAX_RESENDS,
      stallAlertMs: config.STALL_ALERT_MS,
      cleanupCron: config.CLEANUP_CRON,
      retentionSeconds: config.RETENTION_SECONDS,
    }),
  );
  const sender = own(callbackSender(service, db, rabbitmq));
  const save =
    config.DELIVERY_MODE === 'outbox' ? saveWithOutbox(outbox) : saveThenPublish(db, sender);
  const placeOrder = orderPlacer(db, save, config.DATABASE_TIMEOUT_MS);

  await serveHttp(service, {
    needs: { mysql },
    // Taking orders while the broker is away is what the outbox is for.
    uses: { rabbitmq },
    routes: routes({ db, outbox, placeOrder, registry }),
    adminRoutes: (app) => [
      adminRoutes(outbox)(app),
      callbackRoutes(db, sender, config.DELIVERY_MODE)(app),
    ],
    queues: rabbitmq,
  });
  rabbitmq.start();
  await mysql.prepare(migrations, outbox);
  sender.start();
}
