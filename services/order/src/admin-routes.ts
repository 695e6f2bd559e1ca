import { messageStatusSchema, type Outbox, outboxMessageSchema } from '@waybill/messaging';
import { Problem, pageOf, pageQuery, problems, type Routes, word } from '@waybill/runtime';
import { z } from 'zod';
import type { Tables } from './tables.ts';

export function adminRoutes(outbox: Outbox<Tables>): Routes {
  return (app) => {
    app.get(
      '/admin/messages',
      {
        schema: {
          summary: 'The outbox, newest first',
          querystring: z.strictObject({
            status: word(messageStatusSchema).optional(),
            subject: z.string().trim().optional().describe('An order id'),
            ...pageQuery(/^[\da-f-]{36}$/),
          }),
          response: { 200: pageOf(outboxMessageSchema) },
        },
      },
      ({ query }) => outbox.list(query),
    );

    app.post(
      '/admin/messages/:messageId/resend',
      {
        schema: {
          summary: 'Send another copy to each subscriber that has not had it discarded',
          params: z.object({ messageId: z.string() }),
          response: {
            202: z
              .object({ subscribers: z.array(z.string()) })
              .describe('The copies are confirmed'),
            ...problems({ 404: 'No such message', 503: 'The broker did not confirm them' }),
          },
        },
      },
      async ({ params }, reply) => {
        const result = await outbox.resend(params.messageId);
        if (result.outcome === 'sent')
          return reply.code(202).send({ subscribers: result.subscribers });
        if (result.outcome === 'not_found')
          throw new Problem(404, 'messageId: there is no such message');
        throw new Problem(503, 'the broker did not confirm the copies; try again');
      },
    );
  };
}
