import type { Received } from '../broker/envelope.ts';
import { traceHandler } from '../monitoring/tracing.ts';
import { handlerFailed, PermanentError } from '../protocol/failure.ts';
import { handleOnce } from './handle-once.ts';
import { refuseForgotten } from './horizon.ts';
import { Interrupted, Rejected } from './rejected.ts';
import { createSlots } from './slots.ts';
import type { Parsed, Subscriber } from './subscriber.ts';

/** The user's handler. If it returns a function, that runs in the inbox row's transaction. */
export type Call = (message: Parsed, signal: AbortSignal) => Promise<unknown>;

type Recorder = (trx: unknown) => unknown;

/**
 * For an effect outside the database: ask the inbox, make the call with no connection held, and
 * then commit the inbox row. A crash between the call and the commit repeats the call, under the
 * same id.
 */
export function handleExternally(
  call: Call,
  { concurrency, timeoutMs }: { concurrency: number; timeoutMs: number },
): Subscriber['handle'] {
  const inSlot = createSlots(concurrency);
  const runningById = new Map<string, Promise<unknown>>();
  // If the commit times out, the same delivery is run again. This keeps what its call returned, so
  // that the call is not repeated.
  const recordsByDelivery = new WeakMap<Received, Recorder>();

  const run = async (subscriber: Subscriber, message: Parsed): Promise<Parsed[]> => {
    const { store } = subscriber;
    if ((await store.withoutDuplicates([message])).length === 0) return [];
    await refuseForgotten(store, undefined, [message]);

    const record =
      recordsByDelivery.get(message.delivery) ??
      (await inSlot(() => callWithDeadline(subscriber, call, message, timeoutMs)).catch((error) => {
        if (error instanceof Interrupted) throw error;
        throw new Rejected(new Map([[message, handlerFailed(error)]]));
      }));
    recordsByDelivery.set(message.delivery, record);
    const handler = async (trx: unknown): Promise<void> => {
      const recording = async (): Promise<unknown> => record(trx);
      await subscriber.clock.waitFor(
        traceHandler('record', message.delivery, recording),
        subscriber.name,
      );
    };
    return handleOnce({ ...subscriber, handler }, [message]);
  };

  return async (subscriber, [message]) => {
    if (!message) return [];
    // A second copy waits for the first, and then finds it in the inbox.
    while (runningById.has(message.id)) await runningById.get(message.id);
    const running = run(subscriber, message).finally(() => runningById.delete(message.id));
    runningById.set(
      message.id,
      running.catch(() => {}),
    );
    return running;
  };
}

/** The run ends when its signal aborts, whether or not the handler takes notice. */
async function callWithDeadline(
  subscriber: Subscriber,
  call: Call,
  message: Parsed,
  timeoutMs: number,
): Promise<Recorder> {
  const { clock, metrics, ending } = subscriber;
  if (ending?.aborted) throw new Interrupted('the delivery goes back to its queue');
  const controller = new AbortController();
  const aborted = Promise.withResolvers<never>();
  const abort = (reason: Error): void => {
    aborted.reject(reason);
    controller.abort(reason);
  };
  const interrupt = (): void => abort(new Interrupted('the delivery goes back to its queue'));
  const cancelTimeout = clock.after(timeoutMs, () => {
    const error = new Error(`the handler did not return within ${timeoutMs} ms`);
    abort(Object.assign(error, { name: 'TimeoutError', code: 'timeout' }));
  });
  ending?.addEventListener('abort', interrupt);
  const observe = metrics.externalCallSeconds.startTimer({ subscriber: subscriber.subscriber });

  try {
    const calling = traceHandler(`call ${subscriber.subscriber}`, message.delivery, () =>
      Promise.race([aborted.promise, call(message, controller.signal)]),
    );
    const result = await clock.waitFor(calling, subscriber.name);
    if (result !== undefined && typeof result !== 'function') {
      const rule = 'the handler of subscribeExternal must return a function or nothing';
      throw new PermanentError(rule, { code: 'invalid_result' });
    }
    observe({ outcome: 'returned' });
    return (result as Recorder | undefined) ?? (() => {});
  } catch (error) {
    observe({ outcome: controller.signal.aborted ? 'aborted' : 'threw' });
    throw error;
  } finally {
    cancelTimeout();
    ending?.removeEventListener('abort', interrupt);
  }
}
