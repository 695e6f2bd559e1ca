import { type Generated, sql } from 'kysely';
import { type Migrations, TABLE_OPTIONS } from '../mysql/migrate.ts';
import type { IncidentDetail, IncidentStatus } from './model.ts';

/** Times are Unix milliseconds on the database's clock. Each `…_due_at` also serves as a lease. */
export interface IncidentTable {
  id: Generated<number>;
  message_id: string | null;
  subscriber: string;
  type: string | null;
  subject: string | null;
  status: IncidentStatus;
  reason: string;
  error_code: string;
  error: string;
  attempts: number;
  replayable: number;
  timestamp: number | null;
  traceparent: string | null;
  /** JSON. */
  headers: string;
  body: Buffer;
  created_at: number;
  updated_at: number;
  replays: Generated<number>;
  replay_forced: Generated<number>;
  replay_sent: Generated<number>;
  /** While replaying: when to send the copy or, once it is sent, when its receipt is overdue. */
  replay_due_at: number | null;
  announcements: Generated<number>;
  announce_due_at: number | null;
  /** Null once an alert has been taken. */
  alert_due_at: number | null;
}

export interface IncidentTables {
  incident: IncidentTable;
  incident_history: {
    id: Generated<number>;
    incident_id: number;
    event: IncidentDetail['history'][number]['event'];
    actor: string | null;
    note: string | null;
    created_at: number;
  };
}

export const migrations: Migrations = {
  '001_incident': [
    sql`create table if not exists incident (
      id bigint not null auto_increment primary key,
      message_id varchar(255) null,
      subscriber varchar(100) not null,
      type varchar(255) null,
      subject varchar(255) null,
      status varchar(16) not null,
      reason varchar(64) not null,
      error_code varchar(100) not null,
      error text not null,
      attempts int not null,
      replayable boolean not null,
      timestamp bigint null,
      traceparent varchar(255) null,
      headers longtext not null,
      body longblob not null,
      created_at bigint not null,
      updated_at bigint not null,
      replays int not null default 0,
      replay_forced boolean not null default false,
      replay_sent boolean not null default false,
      replay_due_at bigint null,
      announcements int not null default 0,
      announce_due_at bigint null,
      alert_due_at bigint null,
      unique key one_for_each (message_id, subscriber),
      key by_status (status),
      key by_cause (status, subscriber, reason, error_code, created_at),
      key by_age (status, updated_at),
      key by_subject (subject),
      key to_replay (replay_sent, replay_due_at),
      key to_announce (announce_due_at),
      key to_alert (alert_due_at)
    ) ${TABLE_OPTIONS}`,
    sql`create table if not exists incident_history (
      id bigint not null auto_increment primary key,
      incident_id bigint not null,
      event varchar(16) not null,
      actor text null,
      note text null,
      created_at bigint not null,
      foreign key (incident_id) references incident (id) on delete cascade
    ) ${TABLE_OPTIONS}`,
  ],
};
