import { inspect } from 'node:util';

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

/** Why a delivery had no effect. */
export interface Failure {
  reason: 'handler_failed' | 'invalid_message' | 'too_old';
  errorCode: string;
  error: string;
  permanent: boolean;
  /** The database kept timing out on this message while others got through. */
  slow?: boolean;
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

export function handlerFailed(thrown: unknown): Failure {
  const names = [propertyOf(thrown, 'code'), propertyOf(thrown, 'name')];
  const code = names.find((one) => typeof one === 'string' || typeof one === 'number');
  return {
    reason: 'handler_failed',
    errorCode: String(code ?? 'Error'),
    error: describeThrown(thrown),
    permanent: thrown instanceof PermanentError,
  };
}

/** The pause before a failed delivery's next run, or undefined if it is now a dead letter. */
export function retryDelayOf(
  { permanent }: Failure,
  { attempts = 0, lastRun }: { attempts?: number; lastRun?: boolean },
  delayAfter: (failedRuns: number) => number | undefined,
): number | undefined {
  return permanent || lastRun ? undefined : delayAfter(attempts + 1);
}

/**
 * Anything can be thrown. Of an error this gives only the message, because the other properties of
 * mysql2's errors hold the statement's data.
 */
export function describeThrown(thrown: unknown): string {
  const first = propertyOf(propertyOf(thrown, 'errors'), '0');
  const texts = [thrown, propertyOf(thrown, 'message'), propertyOf(first, 'message')];
  const text = texts.find((one) => typeof one === 'string' && one !== '');
  if (typeof text === 'string') return text;
  try {
    if (thrown instanceof Error && !thrown.message) return String(thrown);
    return inspect(thrown instanceof Error ? thrown.message : thrown, { breakLength: 2000 });
  } catch {
    return 'something was thrown that cannot be described';
  }
}

/** Reads a property of whatever was thrown, even if that has a getter that throws. */
export function propertyOf(thrown: unknown, name: string): unknown {
  try {
    return Object(thrown)[name];
  } catch {
    return undefined;
  }
}
