import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { Routes } from '@waybill/runtime';
import { z } from 'zod';
import { readOverview } from './overview/read-overview.ts';
import { servePages } from './pages.ts';
import { passOn } from './pass-on.ts';
import { refuseOtherOrigins } from './session/same-origin.ts';
import { requireSession, sessionRoutes } from './session/session.ts';
import { readTrail } from './trail/read-trail.ts';
import type { Upstream } from './upstream.ts';

const CONTENT_SECURITY_POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'"],
  connectSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
  requireTrustedTypesFor: ["'script'"],
};

export function routes(token: string, upstreams: Upstream[]): Routes {
  return async (app) => {
    await app.register(helmet, {
      contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
      // Under the default, no-referrer, some browsers name no origin even to the page's own server.
      referrerPolicy: { policy: 'same-origin' },
      // That is for whoever puts TLS in front to decide.
      strictTransportSecurity: false,
    });
    await servePages(app);

    app.register(async (api) => {
      await api.register(cookie, { secret: token });
      await api.register(rateLimit, { global: false });
      api.addHook('onRequest', refuseOtherOrigins);
      api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
      sessionRoutes(token)(api.withTypeProvider());

      api.register(async (signedIn) => {
        signedIn.addHook('onRequest', requireSession);
        reportRoutes(upstreams)(signedIn.withTypeProvider());
        await passOn(signedIn, upstreams);
      });
    });
  };
}

/** What takes the answers of several services. */
function reportRoutes(upstreams: Upstream[]): Routes {
  return (app) => {
    app.get('/api/overview', { schema: { summary: 'The whole pipeline just now' } }, () =>
      readOverview(upstreams),
    );
    app.get(
      '/api/trail',
      {
        schema: {
          summary: "Every outbox's messages about one subject",
          querystring: z.strictObject({ subject: z.string() }),
        },
      },
      ({ query }) => readTrail(upstreams, query.subject),
    );
  };
}
