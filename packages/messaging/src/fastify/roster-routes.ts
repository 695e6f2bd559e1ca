import { z } from 'zod';
import type { App } from './conventions/app.ts';
import { pageOf } from './conventions/lists.ts';
import { Problem, problems } from './conventions/problem.ts';
import type { AnyOutbox } from './outbox-routes.ts';
import { body, findName, text, time } from './requests.ts';

const awaited = z.object({
  type: z.string(),
  subscriber: z.string(),
  queue: z.string(),
  registered: z.boolean().describe('False for one of the catalogue'),
});

/** The routes about the subscribers of an outbox. */
export function rosterRoutes(app: App, outbox: AnyOutbox): void {
  const nameOf = async (field: 'type' | 'subscriber', typed: string): Promise<string> => {
    const names = (await outbox.subscribers()).map((one) => one[field]);
    return findName(names, typed) ?? typed;
  };

  app.get(
    '/admin/messages/subscribers',
    { schema: { summary: 'Who is awaited for each type', response: { 200: pageOf(awaited) } } },
    async () => ({ items: await outbox.subscribers(), nextCursor: null }),
  );

  app.delete(
    '/admin/messages/subscribers/:type/:subscriber',
    {
      schema: {
        summary: 'Stop awaiting a registered subscriber, and end its open waits',
        params: z.object({ type: text, subscriber: text }),
        response: {
          204: z.undefined().describe('It is retired'),
          ...problems({ 404: 'No such subscriber is registered' }),
        },
      },
    },
    async ({ params }, reply) => {
      const type = await nameOf('type', params.type);
      const subscriber = await nameOf('subscriber', params.subscriber);
      if (await outbox.retire(type, subscriber)) return reply.code(204).send();
      throw new Problem(
        404,
        'subscriber: none of this name is registered for this type; one of the catalogue is not retired, but removed from it',
      );
    },
  );

  app.post(
    '/admin/messages/redeliver',
    {
      schema: {
        summary: 'Make the stored messages of a time due to one subscriber once more',
        body: body({
          subscriber: text,
          since: time.describe('Added at or after'),
          until: time
            .optional()
            .describe('Added at or before. A date alone means the start of that day, in UTC'),
          type: text.optional().describe('By default, every type that the subscriber reads'),
        }),
        response: { 202: z.object({ affected: z.int() }), ...problems({ 400: 'Bad input' }) },
      },
    },
    async ({ body: { subscriber, since, until, type: typed } }, reply) => {
      const to = await nameOf('subscriber', subscriber);
      const type = typed && (await nameOf('type', typed));
      const affected = await outbox.redeliver({ to, since, until, type }).catch(refuseAsBadInput);
      return reply.code(202).send({ affected });
    },
  );
}

/** The outbox names the option that it refuses. What it calls `to` is `subscriber` here. */
function refuseAsBadInput(error: unknown): never {
  const refusal = error instanceof Error && /^outbox\.redeliver: (\w+) (.+)/.exec(error.message);
  if (!refusal) throw error;
  const [, option, rule] = refusal;
  throw new Problem(400, `${option === 'to' ? 'subscriber' : option}: ${rule}`);
}
