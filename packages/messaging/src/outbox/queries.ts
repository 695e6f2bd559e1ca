import { type RawBuilder, sql } from 'kysely';
import { NOW, toIso } from '../mysql/clock.ts';
import { type Page, type PageRequest, toPage } from '../page.ts';
import { type MessageFilter, messageStatusSchema, type OutboxMessage } from './model.ts';
import { idsOf, waitsOf } from './rows.ts';
import type { Sender } from './sender.ts';
import { STATUS } from './tables.ts';

export interface Backlog {
  pending: number;
  sent: number;
  failed: number;
  /** Messages that some subscriber has not answered yet, and the age of the oldest. */
  onTheirWay: number;
  oldestMs: number;
}

/** Reads the index entries of unfinished rows, and nothing else. */
export async function readBacklog({ db, table }: Sender): Promise<Backlog> {
  const having = (status: number): RawBuilder<number> =>
    sql<number>`count(if(status = ${status}, 1, null))`;
  return db
    .selectFrom(table)
    .select([
      having(STATUS.pending).as('pending'),
      having(STATUS.sent).as('sent'),
      having(STATUS.failed).as('failed'),
      sql<number>`count(waiting_since)`.as('onTheirWay'),
      sql<number>`coalesce(${NOW} - min(waiting_since), 0)`.as('oldestMs'),
    ])
    .where('status', 'in', [STATUS.pending, STATUS.sent, STATUS.failed])
    .executeTakeFirstOrThrow();
}

export function findBySubject(sender: Sender, subjects: string[]): Promise<OutboxMessage[]> {
  return readMessages(sender, 'subject', subjects);
}

export async function listMessages(
  sender: Sender,
  { status, subject, limit, cursor }: MessageFilter & PageRequest,
): Promise<Page<OutboxMessage>> {
  // Nearly all rows are completed, so those are found fastest by walking back from the newest.
  // The others are few, and their ids are read from the index of statuses.
  const byStatus = status === undefined || status === 'completed' ? 'primary' : 'by_status';
  const index = subject === undefined ? byStatus : 'by_subject';
  const { rows } = await sql<{ message_id: string }>`
    select message_id from ${sql.table(sender.table)} force index (${sql.raw(index)})
    where ${status ? sql`status = ${STATUS[status]}` : sql`true`}
      and ${subject === undefined ? sql`true` : sql`subject = ${subject}`}
      and ${cursor ? sql`message_id < ${cursor}` : sql`true`}
    order by message_id desc limit ${limit + 1}`.execute(sender.db);
  const messages = await readMessages(sender, 'message_id', idsOf(rows));
  return toPage(messages, limit, (message) => message.messageId);
}

async function readMessages(
  sender: Sender,
  column: 'subject' | 'message_id',
  values: string[],
): Promise<OutboxMessage[]> {
  if (values.length === 0) return [];
  const rows = await sender.db
    .selectFrom(sender.table)
    .select(['message_id', 'type', 'subject', 'destination', 'status', 'retry_count'])
    .select(['subscribers', 'created_at', 'sent_at'])
    .where(column, 'in', values)
    .orderBy('message_id', 'desc')
    .execute();
  return rows.map((row) => ({
    messageId: row.message_id,
    type: row.type,
    subject: row.subject,
    destination: row.destination,
    status: messageStatusSchema.parse(
      messageStatusSchema.options.find((one) => STATUS[one] === row.status),
    ),
    retryCount: row.retry_count,
    createTime: toIso(row.created_at),
    sentTime: row.sent_at === null ? null : toIso(row.sent_at),
    subscribers: Object.fromEntries(
      [...waitsOf(sender, row)].map(([{ subscriber }, { state, heardAt, resends = 0, sentAt }]) => [
        subscriber,
        {
          state,
          receiptTime: heardAt ? toIso(heardAt) : null,
          resends,
          resendTime: resends && sentAt ? toIso(sentAt) : null,
        },
      ]),
    ),
  }));
}
