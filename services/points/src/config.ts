import { serviceSettings } from '@waybill/runtime';
import type { z } from 'zod';

export const settings = serviceSettings(9004, [
  'DATABASE_URL',
  'DATABASE_TIMEOUT_MS',
  'AMQP_URL',
  'AMQP_HEARTBEAT_SECONDS',
  'RETRY_ATTEMPTS',
  'RETRY_DELAY_MS',
  'CLEANUP_CRON',
  'RETENTION_SECONDS',
]);

export type Config = z.output<typeof settings>;
