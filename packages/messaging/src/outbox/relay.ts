import { publishRows } from './publish.ts';
import type { Sender } from './sender.ts';

// Step 2: publish the message, and mark its row `sent` only when the broker confirms it.
//
// Until it is marked, a row is `pending`, and the sweep of any replica will publish it. So a crash
// anywhere in this file loses nothing. At worst a copy leaves under the same id, and step 3 refuses
// it.

/** Called right after a commit with the ids that it added, and by the sweep. */
export async function relay(sender: Sender, ids: string[]): Promise<void> {
  const { store, inFlight } = sender;

  // The rows are read back, so a message that was rolled back can't leave.
  const rows = await store.readRows(ids);

  // This waits for the broker's answer to each. No lock or connection is held meanwhile.
  // A row that gets no answer is in neither list, and stays as it is.
  const { confirmed, refused } = await publishRows(sender, rows);

  // A confirm says that the broker has stored the message. Only a subscriber's receipt says that it
  // was handled (step 5). The mark is put off for a moment, to save a write: if all the receipts
  // arrive by then, they have made the row `completed`, and it needs no mark.
  inFlight.markSoon(confirmed, (unmarked) => store.markSent(unmarked));

  // What the broker has refused stays pending, and is tried again later.
  await store.markRefused(refused);
}

/** Runs every few seconds, and relays what a crash or an outage has left pending. */
export async function sweep(sender: Sender): Promise<number> {
  if (!sender.broker.canPublish) return 0;
  // This leases the rows: other replicas skip them for a few seconds, and take over after that.
  const ids = await sender.store.claimPending();
  if (ids.length > 0) await relay(sender, ids);
  return ids.length;
}
