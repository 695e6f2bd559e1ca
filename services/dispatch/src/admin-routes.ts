import { pageOf, pageQuery, problems, type Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import { courier, listCouriers, saveCourier } from './dispatches/couriers.ts';
import type { Tables } from './tables.ts';

export function adminRoutes(db: Kysely<Tables>): Routes {
  return (app) => {
    app.get(
      '/admin/couriers',
      {
        schema: {
          summary: 'The couriers, newest first',
          querystring: z.strictObject(pageQuery(/^\d{1,15}$/)),
          response: { 200: pageOf(courier) },
        },
      },
      ({ query }) => listCouriers(db, query),
    );

    app.put(
      '/admin/couriers/:courierId',
      {
        schema: {
          summary: 'Add a courier, or change one',
          params: courier.pick({ courierId: true }),
          body: z.strictObject({
            ...courier.shape,
            courierId: z.unknown().optional().describe('Ignored'),
            active: z.boolean().nullish().describe('True if absent'),
          }),
          response: { 200: courier, ...problems({ 400: 'Bad input' }) },
        },
      },
      async ({ params, body }) => {
        const saved = { ...body, ...params, active: body.active ?? true };
        await saveCourier(db, saved);
        return saved;
      },
    );
  };
}
