import { sql } from 'kysely';
import { type Migrations, TABLE_OPTIONS } from '../mysql/migrate.ts';

export interface InboxTables {
  /** One row for each message that has taken effect. */
  inbox: { subscriber: string; message_id: string; timestamp: number | null };
  /** The newest `timestamp` that a subscriber's inbox has forgotten. */
  inbox_horizon: { subscriber: string; timestamp: number };
}

export const migrations: Migrations = {
  '001_inbox': [
    sql`create table if not exists inbox (
      subscriber varchar(100) not null,
      message_id varchar(255) not null,
      timestamp bigint null,
      primary key (subscriber, message_id),
      key by_age (subscriber, timestamp)
    ) ${TABLE_OPTIONS}`,
    sql`create table if not exists inbox_horizon (
      subscriber varchar(100) not null primary key,
      timestamp bigint not null
    ) ${TABLE_OPTIONS}`,
  ],
};
