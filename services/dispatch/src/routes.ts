import { order } from '@waybill/contracts';
import { Problem, problems, type Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { Tables } from './tables.ts';

export function routes(db: Kysely<Tables>): Routes {
  return (app) => {
    app.get(
      '/dispatches/:orderId',
      {
        schema: {
          summary: "An order's courier",
          params: z.object({ orderId: z.string() }),
          response: {
            200: order.extend({
              courierId: z.string(),
              dispatchTime: z.iso.datetime(),
              cancelled: z.boolean().describe('If so, the courier is free of it'),
            }),
            ...problems({ 404: 'Not dispatched yet' }),
          },
        },
      },
      async ({ params }) => {
        const row = await db
          .selectFrom('dispatch')
          .selectAll()
          .where('order_id', '=', params.orderId)
          .executeTakeFirst();
        if (!row) throw new Problem(404, 'orderId: no such order has been dispatched yet');
        return {
          orderId: row.order_id,
          userId: row.user_id,
          orderContent: row.order_content,
          zone: row.zone,
          courierId: row.courier_id,
          createTime: row.create_time.toISOString(),
          dispatchTime: row.dispatch_time.toISOString(),
          cancelled: row.cancel_time !== null,
        };
      },
    );
  };
}
