import { type Checker, checkSchema } from '@waybill/messaging/callback';
import type { Routes } from '@waybill/runtime';
import { z } from 'zod';

export function adminRoutes(checker: Checker): Routes {
  return (app) => {
    app.post(
      '/admin/checks',
      {
        schema: {
          summary: 'Check the receipts of these orders, and chase those that are missing',
          body: checkSchema,
          response: { 200: z.object({ missing: z.number() }) },
        },
      },
      async ({ body }) => ({ missing: await checker.check(body.subjects) }),
    );

    app.get(
      '/admin/backlog',
      {
        schema: {
          summary: 'The orders whose receipts are being chased',
          response: { 200: z.object({ count: z.number(), oldestMs: z.number() }) },
        },
      },
      () => checker.backlog(),
    );
  };
}
