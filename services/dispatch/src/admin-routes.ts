import { Problem, pageOf, pageQuery, problems, type Routes } from '@waybill/runtime';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import {
  addCourier,
  changeCourier,
  courier,
  listCouriers,
  saveCourier,
} from './dispatches/couriers.ts';
import type { Tables } from './tables.ts';

const activeIfAbsent = z.boolean().nullish().describe('True if absent');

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

    app.post(
      '/admin/couriers',
      {
        schema: {
          summary: 'Add a courier whose id is new',
          body: z.strictObject({ ...courier.shape, active: activeIfAbsent }),
          response: { 201: courier, ...problems({ 400: 'Bad input', 409: 'The id is taken' }) },
        },
      },
      async ({ body }, reply) => {
        const added = { ...body, active: body.active ?? true };
        if (await addCourier(db, added)) return reply.code(201).send(added);
        throw new Problem(409, 'courierId: there is a courier with this id already');
      },
    );

    app.patch(
      '/admin/couriers/:courierId',
      {
        schema: {
          summary: "Change some of a courier's fields",
          params: courier.pick({ courierId: true }),
          body: z
            .strictObject(courier.omit({ courierId: true }).shape)
            .partial()
            .refine((fields) => Object.keys(fields).length > 0, 'needs name, zone or active'),
          response: { 200: courier, ...problems({ 400: 'Bad input', 404: 'No such courier' }) },
        },
      },
      async ({ params, body }) => {
        const changed = await changeCourier(db, params.courierId, body);
        if (!changed) throw new Problem(404, 'courierId: there is no such courier');
        return changed;
      },
    );

    app.put(
      '/admin/couriers/:courierId',
      {
        schema: {
          summary: 'Add a courier, or replace one',
          params: courier.pick({ courierId: true }),
          body: z.strictObject({
            ...courier.shape,
            courierId: z.unknown().optional().describe('Ignored'),
            active: activeIfAbsent,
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
