import { Problem, problems } from '@waybill/messaging/internal';
import { z } from 'zod';
import type { Routes } from './app.ts';

export interface Queues {
  depths(): Promise<Record<string, number>>;
}

export function queueRoutes(queues: Queues): Routes {
  return (app) => {
    app.get(
      '/admin/queues',
      {
        schema: {
          summary: 'How many messages are ready in each queue that this service declares',
          response: {
            200: z.object({ depths: z.record(z.string(), z.int()) }),
            ...problems({ 503: 'The broker is away' }),
          },
        },
      },
      async () => ({
        depths: await queues.depths().catch(() => {
          throw new Problem(503, 'the broker is not available; try again');
        }),
      }),
    );
  };
}
