import { sql } from 'kysely';
import type { Dialect } from '../../database/dialect.ts';
import type { Migrations } from '../../database/migrate.ts';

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
      ...replaceIndex(table, 'by_subject', 'subject, position, scheduled_at'),
      ...createTable(
        `${table}_line`,
        `subject ${types.varchar(255)} not null,
        subscriber ${types.varchar(100)} not null,
        position bigint not null,
        message_id ${types.uuid} not null,
        primary key (subject, subscriber, position, message_id)`,
      ),
    ],
    '003_outbox_teams': [
      ...createTable(
        `${table}_subscriber`,
        `type ${types.varchar(100)} not null,
        subscriber ${types.varchar(100)} not null,
        queue ${types.varchar(255)} not null,
        generation int not null,
        retired_at bigint null,
        may_return ${types.flag} not null,
        primary key (type, subscriber)`,
      ),
      ...createTable(
        `${table}_redelivery`,
        `id ${types.serial},
        subscriber ${types.varchar(100)} not null,
        routes text not null,
        since bigint not null,
        until bigint not null,
        done_id ${types.varchar(36)} not null,
        last_id ${types.varchar(36)} not null,
        remaining bigint not null,
        has_begun ${types.flag} not null,
        due_at bigint not null`,
      ),
    ],
  };
}
