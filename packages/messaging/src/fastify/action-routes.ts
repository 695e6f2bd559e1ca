import { z } from 'zod';
import type { Incidents } from '../incidents/incidents.ts';
import { incidentSchema } from '../incidents/model.ts';
import type { IncidentAction } from '../protocol/incident-status.ts';
import type { App } from './conventions/app.ts';
import { Problem, problems } from './conventions/problem.ts';
import {
  actionFields,
  bulkFields,
  filter,
  incidentId,
  withSubscriberName,
} from './incident-requests.ts';
import { body } from './requests.ts';

const FROM: Record<IncidentAction, string> = {
  replay: 'open',
  discard: 'open',
  reopen: 'discarded',
};

/** The routes of one action: for one incident, and for all that match a filter. */
export function actionRoutes(app: App, incidents: Incidents, action: IncidentAction): void {
  app.post(
    `/admin/incidents/:id/${action}`,
    {
      schema: {
        summary: `${action} one ${FROM[action]} incident`,
        params: z.object({ id: incidentId }),
        body: body(actionFields[action]),
        response: {
          200: incidentSchema,
          ...problems({ 404: 'No such incident', 409: `It is not ${FROM[action]}` }),
        },
      },
    },
    async (request) => {
      const ids = [request.params.id];
      const affected = await incidents.act(action, { ids }, request.body);
      const [incident] = (await incidents.list({ ids, limit: 1 })).items;
      if (!incident) throw new Problem(404, 'id: there is no such incident');
      if (affected > 0) return incident;
      if (action === 'replay' && !incident.replayable) {
        throw new Problem(
          409,
          'id: a message with no id or no known subscriber cannot be replayed',
        );
      }
      throw new Problem(
        409,
        `status: must be ${FROM[action]} for a ${action}, and is ${incident.status}`,
      );
    },
  );

  app.post(
    `/admin/incidents/${action}`,
    {
      schema: {
        summary: `${action} every ${FROM[action]} incident that matches`,
        body: body({ ...bulkFields, ...actionFields[action] }),
        response: { 202: z.object({ affected: z.int() }), ...problems({ 400: 'Bad input' }) },
      },
    },
    async ({ body: request }, reply) => {
      if (!request.all && !Object.keys(filter).some((field) => field in request)) {
        throw new Problem(400, 'all: an empty filter matches everything, so it needs "all": true');
      }
      const affected = await incidents.act(action, withSubscriberName(incidents, request), request);
      return reply.code(202).send({ affected });
    },
  );
}
