import { sql } from 'kysely';
import { messageIdOf } from './protocol.ts';
import type { Store } from './tables.ts';

/**
 * Stores a row for each receipt that is missing for these subjects, and answers how many are
 * missing. The broker can lose the check that led here, but not the row. Checking twice changes
 * nothing.
 */
export async function check(store: Store, subjects: string[]): Promise<number> {
  const { db, message, receiptTimeoutMs } = store;
  if (subjects.length === 0) return 0;
  const subjectsById = new Map(subjects.map((one) => [messageIdOf(message, one), one]));
  const rows = await db.query
    .selectFrom('receipt')
    .select(['message_id', 'subscriber'])
    .where('message_id', 'in', [...subjectsById.keys()])
    .where('state', '<>', 'awaiting')
    .execute();
  const heard = new Set(rows.map((row) => `${row.message_id} ${row.subscriber}`));

  const sentAt = db.now(-receiptTimeoutMs);
  const awaited = { state: 'awaiting', since: sentAt, first_sent_at: sentAt, tries: 0 } as const;
  const missing = [...subjectsById].flatMap(([id, subject]) =>
    Object.keys(message.subscribers)
      .filter((subscriber) => !heard.has(`${id} ${subscriber}`))
      .map((subscriber) => ({ message_id: id, subscriber, subject, ...awaited })),
  );
  if (missing.length === 0) return 0;
  await db.ownTransaction((trx) =>
    trx.insertInto('receipt').values(missing).onDuplicateKeyUpdate({ state: sql`state` }).execute(),
  );
  return missing.length;
}
