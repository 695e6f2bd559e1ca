import { sql } from 'kysely';
import type { Dialect } from '../../database/dialect.ts';
import type { Migrations } from '../../database/migrate.ts';

export interface InboxTables {
  /** One row for each message that has taken effect. A row with no `type` matches every type. */
  inbox: { subscriber: string; message_id: string; timestamp: number | null; type: string | null };
  /** The newest `timestamp` that a subscriber's inbox has forgotten. */
  inbox_horizon: { subscriber: string; timestamp: number };
  inbox_pause: { subscriber: string };
}

export const NUMBERS = ['timestamp'];

export function migrationsOf({ types, createTable }: Dialect): Migrations {
  return {
    '001_inbox': [
      ...createTable(
        'inbox',
        `subscriber ${types.varchar(100)} not null,
        message_id ${types.varchar(255)} not null,
        timestamp bigint null,
        primary key (subscriber, message_id)`,
        { by_age: 'subscriber, timestamp' },
      ),
      ...createTable(
        'inbox_horizon',
        `subscriber ${types.varchar(100)} not null primary key, timestamp bigint not null`,
      ),
    ],
    '002_inbox_type': [sql.raw(`alter table inbox add column type ${types.varchar(100)} null`)],
    '003_inbox_pause': createTable(
      'inbox_pause',
      `subscriber ${types.varchar(100)} not null primary key`,
    ),
  };
}
