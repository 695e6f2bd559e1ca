import type { Received } from '../broker/envelope.ts';
import { retryOrDeadLetter } from './retry.ts';
import { runBatch } from './run-batch.ts';
import type { Subscriber } from './subscriber.ts';

// Step 4: tell the sender with a receipt, and only then let the broker forget, with an ack.
//
// The broker keeps each delivery until its ack. So if the process dies anywhere in here, or this
// throws because a server is unreachable, the same messages are delivered again.

export async function settle(
  subscriber: Subscriber,
  batch: Received[],
  ack: (deliveries: Received[]) => void,
): Promise<void> {
  // This calls `handleOnce` (step 3), and sets apart the messages whose handler threw.
  const { handled, duplicates, failed } = await runBatch(subscriber, batch);

  // A duplicate is receipted too, since it may have been sent because the first receipt was lost.
  // So a receipt needs no confirm: without it the sender resends, or calls a person (step 5).
  const done = [...handled, ...duplicates];
  subscriber.sendReceipt('handled', done);

  // A failed message is copied to a queue where it waits for its retry. After its last attempt the
  // copy goes to the dead-letter queue, and so to a person. This throws unless the broker confirms.
  await retryOrDeadLetter(subscriber, failed);

  ack([...done, ...failed.keys()]);
}
