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
import type { Config } from './config.ts';
import { orderPlacer } from './orders/place-order.ts';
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
  const placeOrder = orderPlacer(db, outbox, config.DATABASE_TIMEOUT_MS);

  await serveHttp(service, {
    needs: { mysql },
    // Taking orders while the broker is away is what the outbox is for.
    uses: { rabbitmq },
    routes: routes({ db, outbox, placeOrder, registry }),
    adminRoutes: adminRoutes(outbox),
    queues: rabbitmq,
  });
  rabbitmq.start();
  await mysql.prepare(migrations, outbox);
}
