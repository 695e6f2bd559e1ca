import type { Message as AmqpMessage, Options } from 'amqplib';

/** A message as it travels. The first four fields are the same in every copy of it. */
export interface Envelope {
  id: string | undefined;
  type: string | undefined;
  /** Unix seconds. */
  timestamp: number | undefined;
  body: Buffer;
  headers: Headers;
}

/** The only headers that are ever copied. A stranger's could be huge, or route extra copies. */
export interface Headers {
  /** Handler runs that have failed. */
  attempts?: number;
  /** The next failure is an incident. */
  lastRun?: boolean;
  /** Which replay of its incident this copy is. */
  replay?: number;
  /** Handle it even if it is older than the inbox remembers. */
  force?: boolean;
  /** On a dead letter: where it died, and of what. */
  queue?: string;
  reason?: string;
  errorCode?: string;
  error?: string;
  traceparent?: string;
}

const MAX_ERROR_LENGTH = 2000;
const MAX_ERROR_CODE_LENGTH = 100;

export function cut(text: string, length: number): string {
  return text.slice(0, length).toWellFormed();
}

/** amqplib has replaced bytes that aren't UTF-8, so two such ids could pass for one. */
function shortText(value: unknown): string | undefined {
  const usable = typeof value === 'string' && value !== '' && !value.includes('\uFFFD');
  return usable && Buffer.byteLength(value) <= 255 ? value : undefined;
}

function text(value: unknown, length: number): string | undefined {
  return typeof value === 'string' ? cut(value, length) : undefined;
}

function count(value: unknown, max = 2 ** 30): number | undefined {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max
    ? value
    : undefined;
}

/** Anyone may publish to a queue, so whatever is not as documented counts as absent. */
export function readEnvelope({ properties, content }: AmqpMessage): Envelope {
  const headers = properties.headers ?? {};
  return {
    id: shortText(properties.messageId),
    type: shortText(properties.type),
    timestamp: count(properties.timestamp, Number.MAX_SAFE_INTEGER),
    body: content,
    headers: {
      attempts: count(headers['waybill-attempts']),
      lastRun: headers['waybill-last-run'] === true || undefined,
      replay: count(headers['waybill-replay']),
      force: headers['waybill-force'] === true || undefined,
      queue: shortText(headers['waybill-queue']),
      reason: shortText(headers['waybill-reason']),
      errorCode: text(headers['waybill-error-code'], MAX_ERROR_CODE_LENGTH),
      error: text(headers['waybill-error'], MAX_ERROR_LENGTH),
      traceparent: shortText(headers.traceparent),
    },
  };
}

export function publishOptions({ id, type, timestamp, headers }: Envelope): Options.Publish {
  return {
    persistent: true,
    mandatory: true,
    contentType: 'application/json',
    messageId: id,
    type,
    timestamp,
    headers: {
      'waybill-attempts': headers.attempts,
      'waybill-last-run': headers.lastRun,
      'waybill-replay': headers.replay,
      'waybill-force': headers.force,
      'waybill-queue': headers.queue,
      'waybill-reason': headers.reason,
      'waybill-error-code': text(headers.errorCode, MAX_ERROR_CODE_LENGTH),
      'waybill-error': text(headers.error, MAX_ERROR_LENGTH),
      traceparent: headers.traceparent,
    },
  };
}
