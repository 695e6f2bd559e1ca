import { cut, type Received } from '../broker/envelope.ts';
import type { Catalogue } from '../messages/catalogue.ts';
import { readSubject } from '../messages/payload.ts';
import type { Subscription } from '../protocol/receipt.ts';

const UNKNOWN = 'unknown';
const MAX_REASON_LENGTH = 64;
const MAX_HEADER_DEPTH = 8;

export interface DeadLetter extends Received {
  /** Undefined if it died in no queue of the catalogue. */
  origin: Subscription | undefined;
  subscriber: string;
  subject: string | undefined;
  reason: string;
  errorCode: string;
  error: string;
}

/** A dead letter is either a copy that says what it died of, or was moved by the broker itself. */
export function readDeadLetter(catalogue: Catalogue, received: Received): DeadLetter {
  const { headers, rawHeaders } = received;
  const byBroker = (name: string): string | undefined =>
    cut(rawHeaders[`x-last-death-${name}`], 255);
  const origin = catalogue.readerOf(headers.queue ?? byBroker('queue'));
  const reason = cut(headers.reason ?? byBroker('reason'), MAX_REASON_LENGTH) ?? 'invalid_message';
  const message = catalogue.messageOf(origin?.type);
  return {
    ...received,
    origin,
    subscriber: origin?.subscriber ?? UNKNOWN,
    type: origin?.type ?? received.type,
    subject: message && cut(readSubject(message, received.body), 255),
    reason,
    errorCode: headers.errorCode ?? reason,
    error:
      headers.error ??
      (origin ? `the broker dead-lettered it: ${reason}` : 'it came from no known queue'),
  };
}

/** Headers as JSON, whatever they hold: bytes become base64, and bottomless nesting is cut. */
export function headersAsJson({ rawHeaders }: Received): string {
  const plain = (value: unknown, depth: number): unknown => {
    if (Buffer.isBuffer(value)) return value.toString('base64');
    if (typeof value !== 'object' || value === null) return value;
    if (depth === MAX_HEADER_DEPTH) return '(nested too deeply)';
    if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]),
    );
  };
  return JSON.stringify(plain(rawHeaders, 0));
}
