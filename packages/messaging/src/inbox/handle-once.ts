import { refuseForgotten } from './horizon.ts';
import { AlreadyInInbox } from './store/store.ts';
import type { Parsed, Subscriber } from './subscriber.ts';

// Step 3: the message's id and the handler's effect are committed in one transaction.
//
// A crash before the commit leaves neither, and the broker delivers the message again. After the
// commit, the id is in the inbox table, whose key (subscriber and id) refuses every later copy. That
// holds between replicas too: the second insert waits for the first transaction, and then fails.
// Only what the handler writes through `trx` happens once.

/** Returns the messages that took effect now. The others had done so before. */
export async function handleOnce(subscriber: Subscriber, batch: Parsed[]): Promise<Parsed[]> {
  const { store, handler, transaction } = subscriber;
  if (batch.length === 0) return [];
  try {
    await transaction(async (trx) => {
      await store.insertRows(trx, batch);
      // Old inbox rows get deleted. A message as old as those might be a copy, so it goes to a person.
      await refuseForgotten(store, trx, batch);
      await handler(trx, batch);
    });
    return batch;
  } catch (error) {
    // All of it was rolled back. If the handler threw, step 4 arranges a retry.
    if (!(error instanceof AlreadyInInbox)) throw error;
    return handleOnce(subscriber, await store.withoutDuplicates(batch));
  }
}
