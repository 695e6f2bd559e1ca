import { LEASE_MS } from '../database/database.ts';
import { drain } from '../parts/job.ts';
import { LONGEST_WAIT_MS } from '../protocol/backoff.ts';
import { withoutBackoff } from '../protocol/waits.ts';
import type { Sender } from './sender.ts';
import { idsOf, type RowChange, type Tracked } from './store/store.ts';
import { STATUS } from './store/tables.ts';
import { readWaits, writeWaits } from './stored-waits.ts';

const BATCH = 500;

/**
 * Each resend during an outage doubles a message's timeout. Once a subscriber has handled one
 * message that was held up, the outage is over, so its other messages get their first timeout back.
 */
export async function endBackoff(sender: Sender, stop: AbortSignal): Promise<void> {
  const recovered = new Set(sender.recovered);
  if (recovered.size === 0) return;
  for (const status of [STATUS.pending, STATUS.sent]) {
    await drain(stop, async () => {
      const changed = new Set<string>();
      await sender.store.changeRows(await findBackedOff(sender, status), (row, now) => {
        const change = row.status === status ? hurry(sender, row, recovered, now) : undefined;
        if (change) changed.add(row.message_id);
        return change;
      });
      return changed.size;
    });
  }
  for (const subscriber of recovered) sender.recovered.delete(subscriber);
}

async function findBackedOff(
  { store, receiptTimeoutMs }: Sender,
  status: number,
): Promise<string[]> {
  const rows = await store.db.query
    .selectFrom(store.table)
    .select('message_id')
    .where('status', '=', status)
    // A row that is due sooner may be leased, and must not be taken from the replica that has it.
    .where('due_at', '>', store.db.now(Math.max(receiptTimeoutMs, LEASE_MS)))
    // No backoff is longer, and rows that are scheduled for later are not read.
    .where('due_at', '<=', store.db.now(LONGEST_WAIT_MS))
    .where('waiting_since', 'is not', null)
    .where('retry_count', '>', 0)
    .orderBy('due_at', 'desc')
    .limit(BATCH)
    .execute();
  return idsOf(rows);
}

function hurry(
  { catalogue, receiptTimeoutMs }: Sender,
  row: Tracked,
  recovered: Set<string>,
  now: number,
): RowChange | undefined {
  const waits = readWaits(catalogue, row);
  const open = waits.filter(
    ({ to, wait }) => recovered.has(to.subscriber) && wait.state === 'awaiting',
  );
  if (open.length === 0) return undefined;
  // The broker has refused this row. The queue may still be full, so the next try waits a timeout.
  if (row.status === STATUS.pending) return { due_at: now + receiptTimeoutMs };
  for (const one of open) one.wait = withoutBackoff(one.wait);
  return { due_at: now, subscribers: writeWaits(waits) };
}
