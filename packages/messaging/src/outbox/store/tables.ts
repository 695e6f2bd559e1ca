import { sql } from 'kysely';
import type { Dialect } from '../../database/dialect.ts';
import type { Migrations } from '../../database/migrate.ts';
import type { MessageStatus } from '../../protocol/message-status.ts';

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
  /**
   * Since when some subscriber has been awaited, or `HELD`, or null if none is. It lets the index
   * alone tell a stall. In a scheduled row it is null until a sweep first claims the row.
   */
  waiting_since: number | null;
  scheduled_at: number | null;
  /** Its place among the rows of its subject. Null until an ordered message has come with or after it. */
  position: number | null;
}

/** As `waiting_since`: all that are awaited wait for an earlier message, so this one doesn't age. */
export const HELD = Number.MAX_SAFE_INTEGER;

/** A row that has a position, and that this subscriber has yet to handle. */
export interface LineEntry {
  subject: string;
  subscriber: string;
  position: number;
  message_id: string;
}

/** In the database, these names begin with the user's `table` in place of `outbox`. */
export interface OutboxTables {
  outbox: OutboxRow;
  outbox_line: LineEntry;
  /** One row, by which the replicas agree on who alerts. */
  outbox_stall: { id: number; quiet_until: number };
}

export const NUMBERS = [
  'timestamp',
  'status',
  'retry_count',
  'created_at',
  'sent_at',
  'due_at',
  'waiting_since',
  'scheduled_at',
  'position',
  'time',
  'waiting',
  'held',
];

export function migrationsOf(dialect: Dialect, table: string): Migrations {
  const { types, createTable, replaceIndex } = dialect;
  const stall = sql.table(`${table}_stall`);
  return {
    '001_outbox': [
      ...createTable(
        table,
        `message_id ${types.uuid} not null primary key,
        type ${types.varchar(100)} not null,
        subject ${types.varchar(255)} not null,
        destination ${types.varchar(255)} not null,
        content ${types.mediumtext} not null,
        timestamp bigint not null,
        traceparent ${types.varchar(255)} null,
        status ${types.tinyint} not null,
        retry_count int not null default 0,
        subscribers text not null,
        created_at bigint not null,
        sent_at bigint null,
        due_at bigint not null,
        waiting_since bigint null`,
        { by_status: 'status, due_at, waiting_since', by_subject: 'subject' },
      ),
      ...createTable(
        `${table}_stall`,
        `id ${types.tinyint} not null primary key, quiet_until bigint not null`,
      ),
      sql`insert into ${stall} select 1, 0 where not exists (select 1 from ${stall})`,
    ],
    '002_outbox_time_and_order': [
      sql`alter table ${sql.table(table)} add column scheduled_at bigint null`,
      sql`alter table ${sql.table(table)} add column position bigint null`,
      ...replaceIndex(table, 'by_subject', 'subject, position'),
      ...createTable(
        `${table}_line`,
        `subject ${types.varchar(255)} not null,
        subscriber ${types.varchar(100)} not null,
        position bigint not null,
        message_id ${types.uuid} not null,
        primary key (subject, subscriber, position, message_id)`,
      ),
    ],
  };
}
