import { consume, type Pace } from '../broker/consumer.ts';
import type { Closable } from '../parts/environment.ts';
import { askForTime } from './ask-for-time.ts';
import { settle } from './settle.ts';
import type { Subscriber } from './subscriber.ts';

/** How a subscription takes its deliveries. */
export interface Intake extends Pace {
  prefetch: number;
}

/** While the messages of a batch handler run apart, a few of them may be waiting for a lock. */
const BATCH_CONCURRENCY_APART = 6;

/** Consumes the subscriber's queue, and settles what arrives. */
export function listen(subscriber: Subscriber, intake: Intake): Closable {
  const { queue, blockage } = subscriber;
  const concurrencyApart = intake.batchSize > 1 ? BATCH_CONCURRENCY_APART : intake.concurrency;
  return consume(subscriber, {
    queue,
    prefetch: intake.prefetch,
    pace: () => (blockage.runsApart ? blockage.paceApart(concurrencyApart) : intake),
    // A few deliveries are no sign of a rush. In one, a short rest halves the number of commits.
    restMs: (batchSize) => (batchSize < 20 ? 0 : 30),
    probe: () => blockage.probe().then(() => blockage.reset()),
    watch(inHand) {
      const { arrived, end } = askForTime(subscriber, inHand);
      return { arrived, end: () => [end(), blockage.reset()] };
    },
    handle: (batch, ack) => settle(subscriber, batch, ack),
  });
}
