import { orderCancelled, orderCreated } from '@waybill/contracts';
import { createBroker, createInbox } from '@waybill/messaging';
import { brokerOptions, openDatabase, type Service, serveHttp } from '@waybill/runtime';
import type { Config } from './config.ts';
import { creditOrders } from './points/credit-orders.ts';
import { takePointsBack } from './points/take-points-back.ts';
import { routes } from './routes.ts';
import { migrations, type Tables } from './tables.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config, own } = service;
  const mysql = own(openDatabase<Tables>(service));
  const { db } = mysql;
  const rabbitmq = own(createBroker(brokerOptions(service)));
  const inbox = own(
    createInbox({
      db,
      broker: rabbitmq,
      retryAttempts: config.RETRY_ATTEMPTS,
      retryDelayMs: config.RETRY_DELAY_MS,
      cleanupCron: config.CLEANUP_CRON,
      retentionSeconds: config.RETENTION_SECONDS,
    }),
  );
  inbox.subscribeBatch(orderCreated, 'points', creditOrders);
  inbox.subscribe(orderCancelled, 'points', takePointsBack);

  await serveHttp(service, {
    needs: { mysql, rabbitmq },
    inbox,
    routes: routes(db),
    parts: { inbox },
    queues: rabbitmq,
  });
  rabbitmq.start();
  await mysql.prepare(migrations, inbox);
}
