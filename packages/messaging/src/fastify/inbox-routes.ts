import { z } from 'zod';
import type { Inbox } from '../inbox/model.ts';
import type { App } from './conventions/app.ts';
import { pageOf } from './conventions/lists.ts';
import { Problem, problems } from './conventions/problem.ts';
import { findName, text } from './requests.ts';

/** An inbox on any database, whatever its transactions are. */
export type AnyInbox = Pick<Inbox<unknown>, 'subscribers' | 'pause' | 'resume'>;

const subscriberSchema = z.object({
  subscriber: z.string(),
  paused: z.boolean(),
  queues: z.array(z.object({ type: z.string(), queue: z.string() })),
});

const SUMMARIES = {
  pause: 'Stop a subscriber in every replica. Its messages wait in their queues',
  resume: 'Let a paused subscriber go on',
};

export function inboxRoutes(app: App, inbox: AnyInbox): void {
  app.get(
    '/admin/subscribers',
    {
      schema: {
        summary: "This service's subscribers",
        response: { 200: pageOf(subscriberSchema) },
      },
    },
    async () => ({ items: await inbox.subscribers(), nextCursor: null }),
  );

  for (const action of ['pause', 'resume'] as const) {
    app.post(
      `/admin/subscribers/:subscriber/${action}`,
      {
        schema: {
          summary: SUMMARIES[action],
          params: z.object({ subscriber: text }),
          response: { 200: subscriberSchema, ...problems({ 404: 'No such subscriber' }) },
        },
      },
      async ({ params }) => {
        const all = await inbox.subscribers();
        const name = findName(
          all.map((one) => one.subscriber),
          params.subscriber,
        );
        const found = all.find((one) => one.subscriber === name);
        if (!found) throw new Problem(404, 'subscriber: this service has none of that name');
        await inbox[action](found.subscriber);
        return { ...found, paused: action === 'pause' };
      },
    );
  }
}
