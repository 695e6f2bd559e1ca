import { amountCents, orderId } from '@waybill/contracts';
import { Problem, problems, type Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { Tables } from './tables.ts';

export function routes(db: Kysely<Tables>): Routes {
  return (app) => {
    app.get(
      '/payments/:orderId',
      {
        schema: {
          summary: "An order's payment",
          params: z.object({ orderId: z.string() }),
          response: {
            200: z.object({
              orderId,
              amountCents,
              status: z.enum(['charged', 'declined', 'refunded']),
            }),
            ...problems({ 404: 'Not charged or declined yet' }),
          },
        },
      },
      async ({ params }) => {
        const row = await db
          .selectFrom('payment')
          .selectAll()
          .where('order_id', '=', params.orderId)
          .executeTakeFirst();
        if (!row) throw new Problem(404, 'orderId: no such order has been charged or declined yet');
        return { orderId: row.order_id, amountCents: row.amount_cents, status: row.status };
      },
    );
  };
}
