import { type Order, orderCreated } from '@waybill/contracts';
import { type DirectSender, resendSchema, resentSchema } from '@waybill/messaging/callback';
import { Problem, problems, type Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { Config } from '../config.ts';
import { toOrder } from '../orders/rows.ts';
import type { Tables } from '../tables.ts';
import { countUnreconciled } from './reconcile.ts';

export function callbackRoutes(
  db: Kysely<Tables>,
  sender: DirectSender<Order>,
  mode: Config['DELIVERY_MODE'],
): Routes {
  return (app) => {
    app.get(
      '/admin/mode',
      {
        schema: {
          summary: 'How new orders are sent',
          response: { 200: z.object({ mode: z.enum(['outbox', 'callback']) }) },
        },
      },
      async () => ({ mode }),
    );

    app.post(
      '/admin/resends',
      {
        schema: {
          summary: 'Callback mode: send these orders again, or give up on them',
          body: resendSchema.extend({ subscriber: z.enum(Object.keys(orderCreated.subscribers)) }),
          response: { 200: resentSchema, ...problems({ 503: 'The broker is away' }) },
        },
      },
      async ({ body }) => {
        const rows = await db
          .selectFrom('order_info')
          .selectAll()
          .where('order_id', 'in', body.subjects)
          // An order from the outbox was sent under another message id, so a copy from here would
          // take effect a second time.
          .where('callback_time', 'is not', null)
          .execute();
        if (!(await sender.resend(body, rows.map(toOrder))))
          throw new Problem(503, 'the broker did not confirm the copies; try again');
        const known = new Set(rows.map((row) => row.order_id));
        return { unknown: body.subjects.filter((orderId) => !known.has(orderId)) };
      },
    );

    app.get(
      '/admin/reconciler',
      {
        schema: {
          summary: 'Callback mode: how many orders the reconciler has yet to have checked',
          response: { 200: z.object({ unreconciled: z.number() }) },
        },
      },
      async () => ({ unreconciled: await countUnreconciled(db) }),
    );
  };
}
