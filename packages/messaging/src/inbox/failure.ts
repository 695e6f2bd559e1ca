import { messageOf } from '../background/logger.ts';
import type { Headers } from '../rabbitmq/envelope.ts';

/** Thrown by a handler when running it again can't help. The message skips its retries. */
export class PermanentError extends Error {
  override name = 'PermanentError';
  /** Incidents are grouped by it, as by any error's `code`. */
  readonly code: string | undefined;

  constructor(message: string, options?: ErrorOptions & { code?: string }) {
    super(message, options);
    this.code = options?.code;
  }
}

export interface Failure {
  reason: 'handler_failed' | 'invalid_message' | 'too_old';
  errorCode: string;
  error: string;
  permanent: boolean;
}

export const TOO_OLD: Failure = {
  reason: 'too_old',
  errorCode: 'too_old',
  error: 'the message is older than the inbox remembers, and may have taken effect already',
  permanent: true,
};

export function invalidMessage(error: string): Failure {
  return { reason: 'invalid_message', errorCode: 'invalid_message', error, permanent: true };
}

export function handlerFailed(error: unknown): Failure {
  const { code, name } = Object(error);
  return {
    reason: 'handler_failed',
    errorCode: String(code ?? name ?? 'Error'),
    error: messageOf(error),
    permanent: error instanceof PermanentError,
  };
}

/** The one place that decides what becomes of a delivery that failed. */
export function fateOf(
  { permanent }: Failure,
  { attempts = 0, lastRun }: Headers,
  retryAttempts: number,
): 'retried' | 'dead_lettered' {
  return permanent || lastRun || attempts + 1 >= retryAttempts ? 'dead_lettered' : 'retried';
}
