import { type Generated, sql } from 'kysely';
import type { Database } from '../../database/database.ts';
import type { Dialect } from '../../database/dialect.ts';
import type { Migrations } from '../../database/migrate.ts';
import type { IncidentStatus } from '../../protocol/incident-status.ts';
import type { Subscription } from '../../protocol/receipt.ts';
import type { IncidentDetail } from '../model.ts';

/** Times are Unix milliseconds on the database's clock. Each `…_due_at` also serves as a lease. */
export interface IncidentTable {
  id: Generated<number>;
  message_id: string | null;
  /** Holds the id in place of `message_id` if a message of another type has taken that key. */
  shared_id: string | null;
  subscriber: string;
  type: string | null;
  /**
   * The queue in which it died, or empty if that is unknown. Null means that `identifyIncidents`
   * has yet to read it from the stored headers.
   */
  queue: string | null;
  /** The latest redelivery that has died, or 0. */
  round: Generated<number>;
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
  /** Null unless a person has corrected `body`. */
  original_body: Buffer | null;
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
    edited: Generated<number>;
    created_at: number;
  };
  /** The subscribers that the worker has met, and that its catalogue lacks. */
  incident_subscription: Subscription & { learned_at: number };
}

export type IncidentDb = Database<IncidentTables>;

export const NUMBERS = [
  'id',
  'attempts',
  'replayable',
  'timestamp',
  'created_at',
  'updated_at',
  'replays',
  'replay_forced',
  'round',
  'edited',
  'bytes',
];

/** A column of a query that has the message's id, wherever that is kept. */
export const MESSAGE_ID = sql<string | null>`coalesce(message_id, shared_id)`.as('message_id');

export function migrationsOf({ types, createTable, createIndex }: Dialect): Migrations {
  const { varchar, flag } = types;
  return {
    '001_incident': [
      ...createTable(
        'incident',
        `id ${types.serial},
        message_id ${varchar(255)} null,
        subscriber ${varchar(100)} not null,
        type ${varchar(255)} null,
        subject ${varchar(255)} null,
        status ${varchar(16)} not null,
        reason ${varchar(64)} not null,
        error_code ${varchar(100)} not null,
        error text not null,
        attempts int not null,
        replayable ${flag} not null,
        timestamp bigint null,
        traceparent ${varchar(255)} null,
        headers ${types.longtext} not null,
        body ${types.bytes} not null,
        created_at bigint not null,
        updated_at bigint not null,
        replays int not null default 0,
        replay_forced ${flag} not null default 0,
        replay_sent ${flag} not null default 0,
        replay_due_at bigint null,
        announcements int not null default 0,
        announce_due_at bigint null,
        alert_due_at bigint null`,
        {
          by_status: 'status',
          by_cause: 'status, subscriber, reason, error_code, created_at',
          by_age: 'status, updated_at',
          by_subject: 'subject',
          to_replay: 'replay_sent, replay_due_at',
          to_announce: 'announce_due_at',
          to_alert: 'alert_due_at',
        },
        { one_for_each: 'message_id, subscriber' },
      ),
      ...createTable(
        'incident_history',
        `id ${types.serial},
        incident_id bigint not null,
        event ${varchar(16)} not null,
        actor text null,
        note text null,
        created_at bigint not null,
        foreign key (incident_id) references incident (id) on delete cascade`,
        { incident_id: 'incident_id' },
      ),
    ],
    '002_incident_shared_id': [
      sql.raw(`alter table incident add column shared_id ${varchar(255)} null`),
      createIndex('incident', 'by_shared_id', 'shared_id'),
    ],
    '003_incident_origin': [
      sql.raw(`alter table incident add column queue ${varchar(255)} null`),
      sql.raw('alter table incident add column round int not null default 0'),
      createIndex('incident', 'by_queue', 'queue, subscriber'),
      ...createTable(
        'incident_subscription',
        `type ${varchar(100)} not null,
        subscriber ${varchar(100)} not null,
        queue ${varchar(255)} not null,
        learned_at bigint not null,
        primary key (type, subscriber)`,
      ),
    ],
    '004_incident_edit': [
      sql.raw(`alter table incident add column original_body ${types.bytes} null`),
      sql.raw(`alter table incident_history add column edited ${flag} not null default 0`),
    ],
  };
}
