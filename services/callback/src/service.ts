import { orderCreated } from '@waybill/contracts';
import { createBroker } from '@waybill/messaging';
import { createChecker, resentSchema } from '@waybill/messaging/callback';
import {
  alertSender,
  brokerOptions,
  openDatabase,
  postToService,
  type Service,
  serveHttp,
} from '@waybill/runtime';
import { adminRoutes } from './admin-routes.ts';
import type { Config } from './config.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config, own } = service;
  const mysql = own(openDatabase(service));
  const rabbitmq = own(createBroker(brokerOptions(service)));
  const checker = own(
    createChecker({
      db: mysql.db,
      broker: rabbitmq,
      message: orderCreated,
      resend: (request) =>
        postToService(service, `${config.ORDER_URL}/admin/resends`, request).then((answer) =>
          resentSchema.parse(answer),
        ),
      alert: alertSender(service),
      sweepCron: config.SWEEP_CRON,
      receiptTimeoutMs: config.RECEIPT_TIMEOUT_MS,
      maxResends: config.MAX_RESENDS,
      stallAlertMs: config.STALL_ALERT_MS,
      cleanupCron: config.CLEANUP_CRON,
      retentionSeconds: config.RETENTION_SECONDS,
    }),
  );

  await serveHttp(service, {
    needs: { mysql, rabbitmq },
    adminRoutes: adminRoutes(checker),
    queues: rabbitmq,
  });
  rabbitmq.start();
  await mysql.prepare({}, checker);
}
