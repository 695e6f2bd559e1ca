import { refuseForgotten } from './horizon.ts';
import { AlreadyInInbox } from './store/store.ts';
import type { Parsed, Subscriber } from './subscriber.ts';

// Step 3: the message's id and the handler's effect are committed in one transaction.
//
// A crash before the commit leaves neither, and the broker delivers the message again. After the
// commit, the id is in the inbox table, whose key (subscriber and id) refuses every later copy. If
// two replicas race, the second insert waits for the first transaction, and fails if that commits.
// Only what the handler writes through `trx` happens once.

/** Returns the messages that took effect now. The others had done so before. */
export async function handleOnce(subscriber: Subscriber, batch: Parsed[]): Promise<Parsed[]> {
  const { store, handler, transaction } = subscriber;
  if (batch.length === 0) return [];
  try {
    await transaction(async (trx) => {
      await store.insertRows(trx, batch);
      // Inbox rows are deleted after some days, so the key can't refuse a copy that is older than
      // that. This throws for such a message, which then goes to a person.
      await refuseForgotten(store, trx, batch);
      await handler(trx, batch);
    });
    return batch;
  } catch (error) {
    // If the handler threw, all was rolled back, and step 4 arranges a retry. If the commit's
    // answer was lost, the message is run again, and the key shows whether it had committed.
    if (!(error instanceof AlreadyInInbox)) throw error;
    // One duplicate fails the whole batch, so the messages that are new are run again.
    return handleOnce(subscriber, await store.withoutDuplicates(batch));
  }
}
