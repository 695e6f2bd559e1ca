import type { Server } from 'node:http';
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
import { acceptJsonOnly } from './json-body.ts';
import { answerWithProblem, Problem } from './problem.ts';

type App = FastifyInstance<
  Server,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export type Routes = (app: App) => unknown;

/** A server with no routes yet. A request must arrive whole within `requestTimeoutMs`. */
export function createApp({ logger, config, stopping }: Service, requestTimeoutMs: number): App {
  const app = fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: 256 * 1024,
    requestTimeout: requestTimeoutMs,
    // Node would otherwise allow a request 60 seconds, and look for overdue ones only every 30.
    http: { headersTimeout: requestTimeoutMs, connectionsCheckingInterval: 1000 },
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
