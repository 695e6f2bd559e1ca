import { sql } from 'kysely';
import { type Migrations, TABLE_OPTIONS } from '../mysql/migrate.ts';
import type { MessageStatus } from './model.ts';

export const STATUS = {
  pending: 0,
  sent: 1,
  completed: 2,
  failed: 3,
  discarded: 4,
} as const satisfies Record<MessageStatus, number>;

/** Times are Unix milliseconds on the database's clock, except for `timestamp`. */
export interface OutboxRow {
  message_id: string;
  type: string;
  subject: string;
  /** The message's exchange, or the queue of its only subscriber. */
  destination: string;
  /** The body, as text: a JSON column would reorder its keys. */
  content: string;
  /** The AMQP property, in seconds. */
  timestamp: number;
  traceparent: string | null;
  status: number;
  retry_count: number;
  /** JSON: a `Wait` for each subscriber. */
  subscribers: string;
  created_at: number;
  /** Null exactly while the row is pending. */
  sent_at: number | null;
  /** When a sweep next looks at the row, which also is its lease. Once finished: since when. */
  due_at: number;
  /** `created_at` while any subscriber is awaited. It lets the index alone tell a stall. */
  waiting_since: number | null;
}

/** The table's name is the user's. */
export type OutboxTables = Record<string, OutboxRow>;

export function stallTable(table: string): string {
  return `${table}_stall`;
}

export function migrationsOf(table: string): Migrations {
  return {
    '001_outbox': [
      sql`create table if not exists ${sql.table(table)} (
        message_id char(36) character set ascii collate ascii_bin not null primary key,
        type varchar(100) not null,
        subject varchar(255) not null,
        destination varchar(255) not null,
        content mediumtext not null,
        timestamp bigint not null,
        traceparent varchar(255) null,
        status tinyint not null,
        retry_count int not null default 0,
        subscribers text not null,
        created_at bigint not null,
        sent_at bigint null,
        due_at bigint not null,
        waiting_since bigint null,
        key by_status (status, due_at, waiting_since),
        key by_subject (subject)
      ) ${TABLE_OPTIONS}`,
      sql`create table if not exists ${sql.table(stallTable(table))} (
        id tinyint not null primary key,
        quiet_until bigint not null
      ) ${TABLE_OPTIONS}`,
      sql`insert into ${sql.table(stallTable(table))} values (1, 0) on duplicate key update id = id`,
    ],
  };
}
