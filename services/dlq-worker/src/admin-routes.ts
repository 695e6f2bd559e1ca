import {
  type Incidents,
  incidentDetailSchema,
  incidentGroupSchema,
  incidentSchema,
} from '@waybill/messaging';
import { Problem, pageOf, pageQuery, problems, type Routes } from '@waybill/runtime';
import { z } from 'zod';
import { actionRoutes } from './incidents/action-routes.ts';
import { filter, incidentId } from './incidents/requests.ts';

export function adminRoutes(incidents: Incidents): Routes {
  return (app) => {
    app.get(
      '/admin/incidents',
      {
        schema: {
          summary: 'Incidents, newest first',
          querystring: z.strictObject({ ...filter, ...pageQuery(/^\d{1,15}$/) }),
          response: { 200: pageOf(incidentSchema) },
        },
      },
      ({ query }) => incidents.list(query),
    );

    app.get(
      '/admin/incidents/count',
      {
        schema: {
          summary: 'How many incidents match',
          querystring: z.strictObject(filter),
          response: { 200: z.object({ count: z.int() }) },
        },
      },
      async ({ query }) => ({ count: await incidents.count(query) }),
    );

    app.get(
      '/admin/incidents/summary',
      {
        schema: {
          summary: 'Open incidents by subscriber and cause, the largest group first',
          response: { 200: pageOf(incidentGroupSchema) },
        },
      },
      async () => ({ items: await incidents.summary(), nextCursor: null }),
    );

    app.get(
      '/admin/incidents/:id',
      {
        schema: {
          summary: 'One incident, with its body, headers and history',
          params: z.object({ id: incidentId }),
          response: { 200: incidentDetailSchema, ...problems({ 404: 'No such incident' }) },
        },
      },
      async ({ params }) => {
        const incident = await incidents.get(params.id);
        if (!incident) throw new Problem(404, 'id: there is no such incident');
        return incident;
      },
    );

    for (const action of ['replay', 'discard', 'reopen'] as const)
      actionRoutes(incidents, action)(app);
  };
}
