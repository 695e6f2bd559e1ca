import { trace } from '@opentelemetry/api';
import { type Logger, pino } from 'pino';

export function createLogger(service: string, level = 'info'): Logger {
  return pino({
    level,
    base: { service, pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    mixin: () => ({ traceId: trace.getActiveSpan()?.spanContext().traceId }),
    // Not pino's own, which logs every property: mysql2's errors carry the statement and its values.
    serializers: { err: (error) => ({ message: messageOf(error), stack: error?.stack }) },
  });
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
