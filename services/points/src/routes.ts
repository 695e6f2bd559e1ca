import { userId } from '@waybill/contracts';
import type { Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { Tables } from './tables.ts';

export function routes(db: Kysely<Tables>): Routes {
  return (app) => {
    app.get(
      '/points/:userId',
      {
        schema: {
          summary: "A user's balance",
          params: z.object({ userId }),
          response: { 200: z.object({ userId, points: z.int() }) },
        },
      },
      async ({ params }) => {
        const row = await db
          .selectFrom('points_balance')
          .select('points')
          .where('user_id', '=', params.userId)
          .executeTakeFirst();
        return { userId: params.userId, points: row?.points ?? 0 };
      },
    );
  };
}
