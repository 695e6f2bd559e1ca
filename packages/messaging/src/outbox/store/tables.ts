import type { Generated } from 'kysely';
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
  /**
   * When a sweep next looks at the row. A replica leases the row by moving this ahead. In a
   * completed or discarded row, it is when the row got that status.
   */
  due_at: number;
  /**
   * Since when some subscriber has been awaited, or `HELD`, or null if none is. It lets the index
   * alone tell a stall. In a scheduled row it is null until a sweep first claims the row.
   */
  waiting_since: number | null;
  scheduled_at: number | null;
  /**
   * Its place among the rows of its subject. Null until an ordered message has come with or after
   * it.
   */
  position: number | null;
}

/**
 * The `waiting_since` of a row that is held for every subscriber that it awaits. It lies in the
 * future, so the row never counts as stalled.
 */
export const HELD = Number.MAX_SAFE_INTEGER;

/** A row that has a position, and that this subscriber has yet to handle. */
export interface LineEntry {
  subject: string;
  subscriber: string;
  position: number;
  message_id: string;
}

/** A subscriber that has told the sender about itself. The row stays after it is retired. */
export interface Registration {
  type: string;
  subscriber: string;
  queue: string;
  /** Counts up each time that it comes back. A wait of an earlier generation is over. */
  generation: number;
  retired_at: number | null;
  /** Whether every registration from before its retirement has been heard. */
  may_return: number;
}

/** A redelivery that is under way. It walks through the ids after `done_id`, up to `last_id`. */
export interface Redelivery {
  id: number;
  subscriber: string;
  routes: string;
  since: number;
  until: number;
  done_id: string;
  last_id: string;
  remaining: number;
  has_begun: number;
  /** Its lease. */
  due_at: number;
}

/** In the database, these names begin with the user's `table` in place of `outbox`. */
export interface OutboxTables {
  outbox: OutboxRow;
  outbox_line: LineEntry;
  outbox_subscriber: Registration;
  outbox_redelivery: Omit<Redelivery, 'id'> & { id: Generated<number> };
  /** One row, by which the replicas agree on who alerts. */
  outbox_stall: { id: number; quiet_until: number };
}

/** The columns that hold numbers, and the names that queries give to numbers. */
export const NUMBERS =
  `timestamp status retry_count created_at sent_at due_at waiting_since scheduled_at
  position generation retired_at may_return id since until remaining has_begun time waiting held`.split(
    /\s+/,
  );
