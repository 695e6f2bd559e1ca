import type { Server } from 'node:http';
import bearerAuth from '@fastify/bearer-auth';
import {
  type FastifyBaseLogger,
  type FastifyInstance,
  fastify,
  LogController,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
} from 'fastify';
import {
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import type { Service } from '../run-service.ts';
import { serveDocs } from './docs.ts';
import { type Dependencies, healthRoutes } from './health.ts';
import { acceptJsonOnly } from './json-body.ts';
import { answerWithProblem, Problem } from './problem.ts';
import { type Queues, queueRoutes } from './queues.ts';
import { traceRequests } from './trace-requests.ts';

type App = FastifyInstance<
  Server,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export type Routes = (app: App) => unknown;

interface HttpOptions extends Dependencies {
  /** Open to all, unless `API_TOKEN` is set. */
  routes?: Routes;
  /** Behind `ADMIN_TOKEN`. */
  adminRoutes?: Routes;
  /** Behind no token: they guard themselves. */
  openRoutes?: Routes;
  /** Answers `/admin/queues`. */
  queues?: Queues;
}

/** Listens at once, so that `/healthz` and `/readyz` answer while the servers are still away. */
export async function serveHttp(service: Service, options: HttpOptions): Promise<void> {
  const { ADMIN_TOKEN, API_TOKEN, HOST, PORT, OTEL_EXPORTER_OTLP_ENDPOINT } = service.config;
  const app = createApp(service);
  await serveDocs(app, service.name);
  healthRoutes(options, service.registry)(app);

  const mount = (routes: Routes | undefined, tokens: string[]): unknown =>
    app.register(async (scope) => {
      if (tokens.length > 0) await requireToken(scope, tokens);
      if (OTEL_EXPORTER_OTLP_ENDPOINT) traceRequests(scope);
      await routes?.(scope);
    });
  mount(options.routes, API_TOKEN ? [API_TOKEN, ADMIN_TOKEN] : []);
  mount(options.adminRoutes, [ADMIN_TOKEN]);
  if (options.queues) mount(queueRoutes(options.queues), [ADMIN_TOKEN]);
  if (options.openRoutes) mount(options.openRoutes, []);

  service.stopping.throwIfAborted();
  await service
    .own(app)
    .listen({ host: HOST, port: PORT })
    .catch((error) => {
      throw new Error(
        `HOST and PORT: can't listen on ${HOST}:${PORT}: ${error.code ?? error.message}`,
      );
    });
}

function createApp({ logger, config, stopping }: Service): App {
  const app = fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: 256 * 1024,
    requestTimeout: 30_000,
    // 64 characters of four bytes each, percent-encoded, have to fit.
    routerOptions: { maxParamLength: 1024 },
    return503OnClosing: false,
    frameworkErrors: answerWithProblem,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerWithProblem);
  app.setNotFoundHandler(async ({ method }) => {
    throw new Problem(404, `there is no such route for ${method}; /docs lists them`);
  });
  acceptJsonOnly(app);

  // Closing waits for every connection, and a client would keep its own open for over a minute.
  app.addHook('onSend', (_request, reply, _payload, next) => {
    if (stopping.aborted) reply.header('connection', 'close');
    next();
  });
  app.addHook('preClose', async () => {
    setTimeout(() => app.server.closeAllConnections(), config.SHUTDOWN_TIMEOUT_MS * 0.7).unref();
  });
  return app;
}

async function requireToken(app: FastifyInstance, keys: string[]): Promise<void> {
  await app.register(bearerAuth, {
    keys,
    addHook: false,
    specCompliance: 'rfc6749',
    verifyErrorLogLevel: 'debug',
  });
  if (app.verifyBearerAuth) app.addHook('onRequest', app.verifyBearerAuth);
  app.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, security: [{ token: [] }] };
  });
}
