import { cut, cutSubject, type Received } from '../broker/envelope.ts';
import type { Catalogue } from '../messages/catalogue.ts';
import { readSubject } from '../messages/payload.ts';
import type { Subscription } from '../protocol/receipt.ts';

export const UNKNOWN = 'unknown';
const MAX_REASON_LENGTH = 64;

export interface DeadLetter extends Received {
  /** Undefined if it doesn't say whose it is, and died in a queue that the worker doesn't know. */
  origin: Subscription | undefined;
  subscriber: string;
  /** Empty if it doesn't say. */
  queue: string;
  subject: string | undefined;
  reason: string;
  errorCode: string;
  error: string;
}

interface Knowledge {
  catalogue: Catalogue;
  directory: { readerOf(queue: string): Subscription | undefined };
}

/** A dead letter is either a copy that says what it died of, or was moved by the broker itself. */
export function readDeadLetter(
  { catalogue, directory }: Knowledge,
  received: Received,
): DeadLetter {
  const { headers, rawHeaders, body } = received;
  const byBroker = (name: string): string | undefined =>
    cut(rawHeaders[`x-last-death-${name}`], 255);
  const queue = headers.queue ?? byBroker('queue') ?? '';
  const origin = catalogue.readerOf(queue) ?? claimedOrigin(received) ?? directory.readerOf(queue);
  const reason = cut(headers.reason ?? byBroker('reason'), MAX_REASON_LENGTH) ?? 'invalid_message';
  const message = catalogue.messageOf(origin?.type);
  return {
    ...received,
    origin,
    subscriber: origin?.subscriber ?? UNKNOWN,
    type: origin?.type ?? received.type,
    queue,
    subject: headers.subject ?? (message && cutSubject(readSubject(message, body))),
    reason,
    errorCode: headers.errorCode?.trim() || reason,
    error:
      headers.error ??
      (origin ? `the broker dead-lettered it: ${reason}` : 'it came from no known queue'),
  };
}

/** Whose a dead letter says that it is. */
export function claimedOrigin(received: Received): Subscription | undefined {
  const { type, subscriber, queue } = received.headers;
  return type && subscriber && queue ? { type, subscriber, queue } : undefined;
}
