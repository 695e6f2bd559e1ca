import { type Kysely, type RawBuilder, sql, type UpdateObject } from 'kysely';
import { v7 as uuid } from 'uuid';
import type { Subscription } from '../catalogue.ts';
import type { Message } from '../define-message.ts';
import { fromNow, LEASE_MS, NOW } from '../mysql/clock.ts';
import { deleteByKey } from '../mysql/delete-by-key.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import { backoffSql } from '../receipts/backoff.ts';
import type { Sender } from './sender.ts';
import { type OutboxRow, type OutboxTables, STATUS } from './tables.ts';
import type { Wait } from './waits.ts';

/** Far below the broker's limit, so that no row is unsendable and a batch of them fits in memory. */
const MAX_BODY_BYTES = 256 * 1024;
const CLAIM_BATCH = 250;
const CLEANUP_BATCH = 500;

const SENDABLE = [
  'message_id',
  'type',
  'destination',
  'content',
  'timestamp',
  'traceparent',
  'subscribers',
] as const;

export type Sendable = Pick<OutboxRow, (typeof SENDABLE)[number]>;
export type NewRow = Sendable & Pick<OutboxRow, 'subject'>;
export type Claimed = Pick<
  OutboxRow,
  'message_id' | 'type' | 'subscribers' | 'created_at' | 'sent_at'
>;

export function newRow<Payload>(
  message: Message<Payload>,
  payload: Payload,
  only: Subscription | undefined,
  traceparent: string | null = null,
): NewRow {
  const checked = message.schema.parse(payload);
  const content = JSON.stringify(checked);
  if (Buffer.byteLength(content) > MAX_BODY_BYTES) {
    throw new RangeError(`the body of a ${message.type} message is over ${MAX_BODY_BYTES} bytes`);
  }
  const names = only ? [only.subscriber] : Object.keys(message.subscribers);
  const waits = names.map((name): [string, Wait] => [name, { state: 'awaiting' }]);
  return {
    message_id: uuid(),
    type: message.type,
    subject: message.subject(checked),
    destination: only?.queue ?? message.exchange,
    content,
    timestamp: Math.floor(Date.now() / 1000),
    traceparent,
    subscribers: storeWaits(waits),
  };
}

export function envelopeOf(row: Sendable): Envelope {
  return {
    id: row.message_id,
    type: row.type,
    timestamp: row.timestamp,
    body: Buffer.from(row.content),
    headers: { traceparent: row.traceparent ?? undefined },
  };
}

/** Padded with room for the receipts: a row that grows makes InnoDB split its page. */
export function storeWaits(waits: [subscriber: string, Wait][]): string {
  const room = waits.reduce((length, [subscriber]) => length + subscriber.length + 48, 0);
  return JSON.stringify(Object.fromEntries(waits)).padEnd(room);
}

/** The subscribers that the catalogue had when the row was added, less any since removed. */
export function waitsOf(
  { catalogue }: Sender,
  row: Pick<OutboxRow, 'type' | 'subscribers'>,
): Map<Subscription, Wait> {
  const waits = new Map<Subscription, Wait>();
  for (const [subscriber, wait] of Object.entries<Wait>(JSON.parse(row.subscribers))) {
    const subscription = catalogue.find(row.type, subscriber);
    if (subscription) waits.set(subscription, wait);
  }
  return waits;
}

/** A leased row is left alone by the sweeps, because the caller is about to send it. */
export async function insertRows(
  trx: Kysely<OutboxTables>,
  table: string,
  rows: NewRow[],
  leased: boolean,
): Promise<void> {
  // MySQL lets a value name a column before it, which spares it two readings of the clock a row.
  const after = (ms: number): RawBuilder<number> => sql.raw(`created_at + ${ms}`);
  const times = { created_at: NOW, waiting_since: after(0), due_at: after(leased ? LEASE_MS : 0) };
  await trx
    .insertInto(table)
    .values(rows.map((row) => ({ ...row, ...times, status: STATUS.pending, retry_count: 0 })))
    .execute();
}

/** Leases a batch of rows that are due. Replicas skip each other's, and no lock outlives this. */
export function claimDue(
  { db, table, catalogue }: Sender,
  status: number,
  now: number,
): Promise<Claimed[]> {
  const types = catalogue.messages.map((message) => message.type);
  return transactWithoutGapLocks(db, async (trx) => {
    const rows = await trx
      .selectFrom(table)
      .select(['message_id', 'type', 'subscribers', 'created_at', 'sent_at'])
      .where('status', '=', status)
      .where('due_at', '<=', now)
      .where('type', 'in', types)
      .orderBy('due_at')
      .limit(CLAIM_BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    if (rows.length > 0) {
      await trx
        .updateTable(table)
        .set({ due_at: fromNow(LEASE_MS) })
        .where('message_id', 'in', idsOf(rows))
        .execute();
    }
    return rows;
  });
}

export async function readSendable({ db, table }: Sender, ids: string[]): Promise<Sendable[]> {
  if (ids.length === 0) return [];
  return db.selectFrom(table).select(SENDABLE).where('message_id', 'in', ids).execute();
}

/** Only while pending: a receipt can overtake its confirm, and `completed` must stay. */
async function updatePending(
  { db, table }: Sender,
  ids: string[],
  change: UpdateObject<OutboxTables, string>,
): Promise<void> {
  await db
    .updateTable(table)
    .set(change)
    .where('message_id', 'in', ids)
    .where('sent_at', 'is', null)
    .execute();
}

export function markSent(sender: Sender, ids: string[]): Promise<void> {
  const due_at = fromNow(sender.receiptTimeoutMs);
  return updatePending(sender, ids, { status: STATUS.sent, sent_at: NOW, due_at });
}

export function markRefused(sender: Sender, ids: string[]): Promise<void> {
  const due_at = fromNow(backoffSql(sender.receiptTimeoutMs, 'retry_count'));
  return updatePending(sender, ids, { due_at, retry_count: sql`retry_count + 1` });
}

/** Deletes one batch of the rows that finished with this status long enough ago. */
export async function deleteFinished(
  { db, table }: Sender,
  status: number,
  retentionSeconds: number,
): Promise<number> {
  const rows = await db
    .selectFrom(table)
    .select('message_id')
    .where('status', '=', status)
    .where('due_at', '<', fromNow(-retentionSeconds * 1000))
    .orderBy('due_at')
    .limit(CLEANUP_BATCH)
    .execute();
  if (rows.length === 0) return 0;
  // The status is asked again, because a discarded message may just have been reopened.
  await deleteByKey(db, table, sql`message_id in (${idsOf(rows)}) and status = ${status}`);
  return rows.length;
}

export function idsOf(rows: { message_id: string }[]): string[] {
  return rows.map((row) => row.message_id);
}
