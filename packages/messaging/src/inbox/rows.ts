import { type Kysely, sql } from 'kysely';
import { NOW } from '../mysql/clock.ts';
import { deleteByKey } from '../mysql/delete-by-key.ts';
import { isDuplicateKey } from '../mysql/errors.ts';
import type { InboxTables } from './tables.ts';

type Db = Kysely<InboxTables>;

const CLEANUP_BATCH = 500;

/** False if any of them is there already. `INSERT IGNORE` would also hide real errors. */
export async function remember(
  trx: Db,
  subscriber: string,
  messages: { messageId: string; timestamp: number | undefined }[],
): Promise<boolean> {
  const rows = messages.map(({ messageId, timestamp = null }) => ({
    subscriber,
    message_id: messageId,
    timestamp,
  }));
  try {
    await trx.insertInto('inbox').values(rows).execute();
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

export async function findKnown<Item extends { messageId: string }>(
  db: Db,
  subscriber: string,
  messages: Item[],
): Promise<Item[]> {
  const ids = messages.map((message) => message.messageId);
  const rows = await db
    .selectFrom('inbox')
    .select('message_id')
    .where('subscriber', '=', subscriber)
    .where('message_id', 'in', ids)
    .execute();
  const known = new Set(rows.map((row) => row.message_id));
  return messages.filter((message) => known.has(message.messageId));
}

export async function readHorizon(db: Db, subscriber: string): Promise<number> {
  const row = await db
    .selectFrom('inbox_horizon')
    .select('timestamp')
    .where('subscriber', '=', subscriber)
    .executeTakeFirst();
  return row?.timestamp ?? -1;
}

/** Changes nothing, but fails while the database is away or read-only. */
export function probeWrite(db: Db): Promise<unknown> {
  return db.deleteFrom('inbox').where('subscriber', '=', '').execute();
}

/** Deletes one batch of old rows. The horizon moves first, so no copy slips through between. */
export async function forget(
  db: Db,
  subscriber: string,
  retentionSeconds: number,
): Promise<number> {
  const rows = await db
    .selectFrom('inbox')
    .select(['message_id', 'timestamp'])
    .where('subscriber', '=', subscriber)
    .where('timestamp', '<', sql<number>`${NOW} div 1000 - ${retentionSeconds}`)
    .orderBy('timestamp')
    .limit(CLEANUP_BATCH)
    .execute();
  const timestamp = rows.at(-1)?.timestamp;
  if (typeof timestamp !== 'number') return 0;

  await db
    .insertInto('inbox_horizon')
    .values({ subscriber, timestamp })
    .onDuplicateKeyUpdate({ timestamp: sql`greatest(timestamp, ${timestamp})` })
    .execute();
  const ids = rows.map((row) => row.message_id);
  await deleteByKey(db, 'inbox', sql`subscriber = ${subscriber} and message_id in (${ids})`);
  return rows.length;
}
