import { serviceSettings } from '@waybill/runtime';
import type { z } from 'zod';

export const settings = serviceSettings(9000, [
  'ORDER_URL',
  'DISPATCH_URL',
  'DLQ_WORKER_URL',
  'POINTS_URL',
  'CALLBACK_URL',
]);

export type Config = z.output<typeof settings>;
