import { setMaxListeners } from 'node:events';
import { traceBatch } from '../monitoring/tracing.ts';
import { takeBatch } from '../parts/batches.ts';
import type { Closable, Environment } from '../parts/environment.ts';
import { keepRunning } from '../parts/keep-running.ts';
import { isSuspect, type Received } from './envelope.ts';

export interface Pace {
  batchSize: number;
  /** Batches at once. */
  concurrency: number;
  /** The lowest goes first. Without it, the first to arrive does. */
  rankOf?(delivery: Received): number;
}

export interface Watcher {
  arrived(): void;
  /** The channel has closed. */
  end(): void;
}

export interface ConsumerOptions {
  queue: string;
  prefetch: number;
  /** By default, one batch at a time takes whatever has arrived. */
  pace?(): Pace;
  /** A rest after a batch of this size, so that batches grow. None is taken in a backlog. */
  restMs?(batchSize: number): number;
  /** Rejects while deliveries can't be handled, so that they stay in the queue. */
  probe(): Promise<unknown>;
  /** Called as each channel opens. `ending` aborts when it is about to close, or has been lost. */
  watch?(inHand: ReadonlySet<Received>, ending: AbortSignal): Watcher;
  /** What this doesn't ack is offered again. If it rejects, all in hand goes back to the queue. */
  handle(batch: Received[], ack: (deliveries: Received[]) => void): Promise<void>;
}

const ALL_AT_ONCE: Pace = { batchSize: Number.POSITIVE_INFINITY, concurrency: 1 };

/**
 * Consumes a queue, and again after a lost connection, a closed channel or a cancel. Closing
 * finishes the batches that are running, and puts the other deliveries back.
 */
export function consume(environment: Environment, options: ConsumerOptions): Closable {
  const stop = new AbortController();
  const running = keepRunning(environment, `consuming ${options.queue}`, stop.signal, (worked) =>
    consumeOnOneChannel(environment, options, stop.signal, worked),
  );
  return {
    close() {
      stop.abort();
      return running;
    },
  };
}

async function consumeOnOneChannel(
  { broker, clock }: Environment,
  { queue, prefetch, pace, restMs, probe, watch, handle }: ConsumerOptions,
  stop: AbortSignal,
  worked: () => void,
): Promise<void> {
  await probe();
  const waiting: Received[] = [];
  const inHand = new Set<Received>();
  const running = new Set<Promise<void>>();
  const failures: unknown[] = [];
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const watcher = watch?.(inHand, ending.signal);
  let changed = Promise.withResolvers<void>();
  const wake = (): void => changed.resolve();
  const end = (cause: unknown): void => {
    failures.push(cause);
    wake();
  };
  const deliver = (delivery: Received): void => {
    waiting.push(delivery);
    inHand.add(delivery);
    watcher?.arrived();
    wake();
  };
  const channel = await broker.listen(queue, { deliver, end }, stop);

  // One message at a time, for as long as they are suspects. A crash counts against everything that
  // was prefetched, so this way only the guilty message reaches the broker's delivery limit.
  let widened: Promise<void> | undefined;
  const widen = (): void => {
    widened ??= channel.setPrefetch(prefetch).catch(end);
  };

  const run = async (batch: Received[]): Promise<void> => {
    if (!batch.every(isSuspect)) widen();
    await traceBatch(queue, batch, () =>
      handle(batch, (deliveries) => {
        channel.ack(deliveries);
        for (const delivery of deliveries) inHand.delete(delivery);
        if (deliveries.length > 0) worked();
      }),
    );
    const unsettled = batch.filter((delivery) => inHand.has(delivery));
    if (unsettled.length > 0) widen();
    waiting.push(...unsettled);
    const rest = batch.length < prefetch / 2 && restMs?.(batch.length);
    if (rest) await clock.linger(rest, stop);
  };

  stop.addEventListener('abort', wake);
  while (!stop.aborted && failures.length === 0) {
    const { batchSize, concurrency, rankOf } = pace?.() ?? ALL_AT_ONCE;
    if (rankOf) waiting.sort((one, other) => rankOf(one) - rankOf(other));
    while (waiting.length > 0 && running.size < concurrency) {
      const task = run(takeBatch(waiting, batchSize, ({ body }) => body.length))
        .catch(end)
        .finally(() => running.delete(task) && wake());
      running.add(task);
    }
    await changed.promise;
    changed = Promise.withResolvers();
  }
  stop.removeEventListener('abort', wake);
  ending.abort();
  await Promise.all([...running, widened]);
  await channel.close();
  watcher?.end();
  if (failures.length > 0) throw failures[0];
}
