import { catalogue } from '@waybill/contracts';
import { createBroker, createIncidents } from '@waybill/messaging';
import {
  alertSender,
  brokerOptions,
  openDatabase,
  type Service,
  serveHttp,
} from '@waybill/runtime';
import type { Config } from './config.ts';

export async function start(service: Service<Config>): Promise<void> {
  const { config, own } = service;
  const mysql = own(openDatabase(service));
  const rabbitmq = own(createBroker(brokerOptions(service)));
  const incidents = own(
    createIncidents({
      db: mysql.db,
      broker: rabbitmq,
      messages: catalogue,
      alert: alertSender(service),
      sweepCron: config.SWEEP_CRON,
      receiptTimeoutMs: config.RECEIPT_TIMEOUT_MS,
      cleanupCron: config.CLEANUP_CRON,
      incidentRetentionSeconds: config.INCIDENT_RETENTION_SECONDS,
    }),
  );

  await serveHttp(service, {
    needs: { mysql, rabbitmq },
    parts: { incidents },
    queues: rabbitmq,
  });
  rabbitmq.start();
  // Every table here is the toolkit's.
  await mysql.prepare({}, incidents);
}
