import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const ROOT = join(import.meta.dirname, 'web');
const VIEWS = ['/', '/orders', '/orders/*', '/incidents', '/incidents/*', '/couriers'];

/** The built page, which holds no data, under the address of each of its views. */
export async function servePages(app: FastifyInstance): Promise<void> {
  // An asset's name changes with its content.
  await app.register(serveStatic, {
    root: join(ROOT, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  for (const view of VIEWS) {
    app.get(view, { schema: { hide: true } }, (_, reply) =>
      reply.sendFile('index.html', ROOT, { immutable: false, maxAge: 0 }),
    );
  }
}
