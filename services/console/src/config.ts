import { serviceSettings } from '@waybill/runtime';
import { z } from 'zod';

/** The settings that say where Waybill's own services are. */
export const URL_SETTINGS = {
  order: 'ORDER_URL',
  dispatch: 'DISPATCH_URL',
  points: 'POINTS_URL',
  payment: 'PAYMENT_URL',
  'dlq-worker': 'DLQ_WORKER_URL',
  callback: 'CALLBACK_URL',
} as const;

/** A system that takes no payments runs no `payment`, and so has no reason to say where that is. */
const expectation = z
  .object({ PAYMENT_URL: z.string().optional() })
  .transform(({ PAYMENT_URL }) => ({ expectsPayment: PAYMENT_URL !== undefined }));

export const settings = serviceSettings(9000, [...Object.values(URL_SETTINGS), 'EXTRA_SERVICES'])
  .refine(
    ({ EXTRA_SERVICES }) => {
      const names = [...Object.keys(URL_SETTINGS), ...EXTRA_SERVICES.map(({ name }) => name)];
      return new Set(names).size === names.length;
    },
    {
      path: ['EXTRA_SERVICES'],
      error: `must use no name twice, and none of ${Object.keys(URL_SETTINGS).join(', ')}`,
      when: ({ issues }) => issues.length === 0,
    },
  )
  .and(expectation);

export type Config = z.output<typeof settings>;
