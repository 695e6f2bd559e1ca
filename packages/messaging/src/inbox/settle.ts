import type { Received } from '../broker/envelope.ts';
import { sendReceipt } from '../broker/receipts.ts';
import { retryOrDeadLetter } from './retry.ts';
import { runBatch } from './run-batch.ts';
import type { Subscriber } from './subscriber.ts';

// Step 4: tell the sender with a receipt, and only then let the broker forget, with an ack.
//
// The broker keeps each delivery until its ack. So if the process dies anywhere in here, or this
// throws because a server is away, the same messages are delivered again.

export async function settle(
  subscriber: Subscriber,
  batch: Received[],
  ack: (deliveries: Received[]) => void,
): Promise<void> {
  // Step 3 for each message. When this returns, the effects of the handled ones are committed.
  const { handled, duplicates, failed } = await runBatch(subscriber, batch);

  // A duplicate is receipted too, since it may have been sent because the first receipt was lost.
  // That is why a receipt needs no confirm: the sender keeps sending until one arrives (step 5).
  const done = [...handled, ...duplicates];
  sendReceipt(subscriber, subscriber, 'handled', done);

  // A failed message is copied to a queue where it waits for its retry. After its last run the copy
  // goes to the dead-letter queue, and so to a person. This throws unless the copies are confirmed.
  await retryOrDeadLetter(subscriber, failed);

  ack([...done, ...failed.keys()]);
}
