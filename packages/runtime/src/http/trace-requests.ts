import {
  context,
  propagation,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import type { FastifyInstance } from 'fastify';

const tracer = trace.getTracer('@waybill/runtime');

/** Runs each handler in a span, below the caller's if it sent a `traceparent`. */
export function traceRequests(app: FastifyInstance): void {
  app.addHook('preHandler', ({ method, routeOptions, headers }, reply, next) => {
    // A read starts no trace of its own: an open console makes several a second.
    if (method === 'GET' && !headers.traceparent) return next();
    const parent = propagation.extract(ROOT_CONTEXT, headers);
    const attributes = { 'http.request.method': method, 'http.route': routeOptions.url };
    const span = tracer.startSpan(
      `${method} ${routeOptions.url}`,
      { kind: SpanKind.SERVER, attributes },
      parent,
    );
    reply.raw.once('close', () => {
      if (reply.statusCode >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
      span.setAttribute('http.response.status_code', reply.statusCode).end();
    });
    context.with(trace.setSpan(parent, span), next);
  });
}
