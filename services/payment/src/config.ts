import { serviceSettings } from '@waybill/runtime';
import type { z } from 'zod';

export const settings = serviceSettings(9006, [
  'DATABASE_URL',
  'DATABASE_TIMEOUT_MS',
  'AMQP_URL',
  'AMQP_HEARTBEAT_SECONDS',
  'SWEEP_CRON',
  'RECEIPT_TIMEOUT_MS',
  'MAX_RESENDS',
  'STALL_ALERT_MS',
  'ALERT_WEBHOOK_URL',
  'CLEANUP_CRON',
  'RETENTION_SECONDS',
  'PROVIDER_URL',
  'PROVIDER_TIMEOUT_MS',
  'PROVIDER_RETRY_DELAYS_MS',
]);

export type Config = z.output<typeof settings>;
