import type { Received } from '../broker/envelope.ts';
import { retryOrDeadLetter } from './retry.ts';
import { runBatch } from './run-batch.ts';
import type { Subscriber } from './subscriber.ts';

// Step 4: send the sender a receipt ("handled"), and only then ack, which lets the broker forget.
//
// The broker keeps each delivery until its ack. So if the process dies anywhere in here, or this
// throws because a server is unreachable, the same messages are delivered again.

export async function settle(
  subscriber: Subscriber,
  batch: Received[],
  ack: (deliveries: Received[]) => void,
): Promise<void> {
  // This calls `handleOnce` (step 3), and sets apart the messages whose handler threw. One that an
  // outage has held up is in none of the three: it gets no ack, and is run again.
  const { handled, duplicates, failed } = await runBatch(subscriber, batch);

  // A duplicate gets a receipt too, since it may have been sent because the first receipt was lost.
  // Nobody waits for the broker to confirm a receipt: if it is lost, the sender resends the
  // message, or in the end calls a person (step 5).
  const done = [...handled, ...duplicates];
  subscriber.sendReceipt('handled', done);

  // A failed message is copied to a queue where it waits for its retry. With no retry left, the
  // copy is a dead letter: it gets one more run, and then goes to a person. This throws unless the
  // broker confirms each copy, so the ack never drops the only one.
  await retryOrDeadLetter(subscriber, failed);

  ack([...done, ...failed.keys()]);
}
