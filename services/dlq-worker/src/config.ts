import { serviceSettings } from '@waybill/runtime';
import type { z } from 'zod';

export const settings = serviceSettings(9003, [
  'DATABASE_URL',
  'DATABASE_TIMEOUT_MS',
  'AMQP_URL',
  'AMQP_HEARTBEAT_SECONDS',
  'SWEEP_CRON',
  'RECEIPT_TIMEOUT_MS',
  'ALERT_WEBHOOK_URL',
  'CLEANUP_CRON',
  'INCIDENT_RETENTION_SECONDS',
]);

export type Config = z.output<typeof settings>;
