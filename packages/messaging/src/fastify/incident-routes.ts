import { z } from 'zod';
import type { Incidents } from '../incidents/incidents.ts';
import { incidentDetailSchema, incidentGroupSchema, incidentSchema } from '../incidents/model.ts';
import { actionRoutes } from './action-routes.ts';
import type { App } from './conventions/app.ts';
import { pageOf, pageQuery } from './conventions/lists.ts';
import { Problem, problems } from './conventions/problem.ts';
import { filter, incidentId, withSubscriberName } from './incident-requests.ts';

export function incidentRoutes(app: App, incidents: Incidents): void {
  app.get(
    '/admin/incidents',
    {
      schema: {
        summary: 'Incidents, newest first',
        querystring: z.strictObject({ ...filter, ...pageQuery(/^\d{1,15}$/) }),
        response: { 200: pageOf(incidentSchema) },
      },
    },
    ({ query }) => incidents.list(withSubscriberName(incidents, query)),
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
    async ({ query }) => ({ count: await incidents.count(withSubscriberName(incidents, query)) }),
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
    actionRoutes(app, incidents, action);
}
