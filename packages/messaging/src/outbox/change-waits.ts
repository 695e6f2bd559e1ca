import { sql } from 'kysely';
import type { Subscription } from '../catalogue.ts';
import { NOW } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { MessageStatus } from './model.ts';
import { storeWaits, waitsOf } from './rows.ts';
import type { Sender } from './sender.ts';
import { type OutboxRow, STATUS } from './tables.ts';
import { statusOf, type Wait } from './waits.ts';

export interface Tracked {
  messageId: string;
  createdAt: number;
  firstSentAt: number;
  waits: Map<Subscription, Wait>;
}

/** Changes `message.waits` in place. It may ask for the next look, and count resends. */
type Change = (message: Tracked, now: number) => { dueAt?: number; resends?: number };

interface Update extends Partial<OutboxRow> {
  resends?: number;
}

/**
 * Changes the waits of some messages under lock, and derives their status anew. Answers how long
 * each message that this completed has taken, in milliseconds.
 */
export function changeWaits(sender: Sender, ids: string[], change: Change): Promise<number[]> {
  const { db, table } = sender;
  return transactWithoutGapLocks(db, async (trx) => {
    const rows = await trx
      .selectFrom(table)
      .select(['message_id', 'type', 'status', 'subscribers', 'created_at', 'sent_at'])
      .select(NOW.as('now'))
      .where('message_id', 'in', ids)
      .forUpdate()
      .execute();

    // Messages that travel together change alike, so a few statements serve them all.
    const idsByUpdate = new Map<string, string[]>();
    const durations: number[] = [];
    for (const { message_id: messageId, created_at: createdAt, now, ...row } of rows) {
      const waits = waitsOf(sender, row);
      const { dueAt, resends } = change(
        { messageId, createdAt, firstSentAt: row.sent_at ?? now, waits },
        now,
      );
      const status = statusOf([...waits.values()], row.sent_at !== null);
      const subscribers = storeWaits([...waits].map(([to, wait]) => [to.subscriber, wait]));
      const update: Update = { subscribers, due_at: dueAt, resends };
      if (subscribers === row.subscribers && STATUS[status] === row.status && !dueAt) continue;
      if (STATUS[status] !== row.status) {
        update.status = STATUS[status];
        if (row.sent_at === null) update.sent_at = now;
        if (isFinished(status)) update.due_at = now;
        if (status === 'completed') durations.push(now - createdAt);
      }
      if (!waits.values().some((wait) => wait.state === 'awaiting')) update.waiting_since = null;
      const key = JSON.stringify(update);
      if (!idsByUpdate.get(key)?.push(messageId)) idsByUpdate.set(key, [messageId]);
    }

    for (const [key, messageIds] of idsByUpdate) {
      const { resends = 0, ...columns }: Update = JSON.parse(key);
      await trx
        .updateTable(table)
        .set({ ...columns, retry_count: sql`retry_count + ${resends}` })
        .where('message_id', 'in', messageIds)
        .execute();
    }
    return durations;
  });
}

function isFinished(status: MessageStatus): boolean {
  return status === 'completed' || status === 'discarded';
}
