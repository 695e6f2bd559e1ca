import { trace } from '@opentelemetry/api';
import { describeThrown } from '@waybill/messaging/internal';
import { type Logger, pino } from 'pino';

export function createLogger(service: string, level = 'info'): Logger {
  return pino({
    level,
    base: { service, pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    mixin: () => ({ traceId: trace.getActiveSpan()?.spanContext().traceId }),
    // Not pino's own, which logs every property: mysql2's errors carry the statement and its
    // values.
    serializers: { err: (error) => ({ message: describeThrown(error), stack: error?.stack }) },
  });
}
