import { type Kysely, sql, type UpdateObject } from 'kysely';
import {
  FOLLOWS_DISCARDED,
  type IncidentEvent,
  TRANSITIONS,
} from '../../protocol/incident-status.ts';
import type { IncidentFilter } from '../model.ts';
import { matching } from './reports.ts';
import type { IncidentDb, IncidentTables } from './tables.ts';

export type Columns = UpdateObject<IncidentTables, 'incident'>;
type Entry = IncidentTables['incident_history']['event'];

export interface StatusChange {
  event: IncidentEvent;
  ids: number[];
  columns?: Columns;
  actor?: string;
  note?: string;
  /** Takes the place of the body. The first body is kept beside it. */
  body?: Buffer;
  /** Leaves alone an incident of a later round than this. */
  round?: number;
}

/**
 * The one way in which an incident's status changes: under lock, by the state table, with a line
 * in its history and an announcement due. Answers how many of these incidents it changed.
 */
export async function changeStatus(
  db: IncidentDb,
  change: StatusChange,
  transaction?: Kysely<IncidentTables>,
): Promise<number> {
  const { event, ids, columns, actor = null, note = null, body, round = Infinity } = change;
  if (ids.length === 0) return 0;
  if (!transaction) return db.ownTransaction((query) => changeStatus(db, change, query));

  const { from, to } = TRANSITIONS[event];
  const select = transaction.selectFrom('incident').select(['id', 'status', 'round']);
  const rows = await db.forUpdate(select.where('id', 'in', ids).orderBy('id'));
  const changing = rows.filter((row) => from.includes(row.status) && row.round <= round);
  if (changing.length === 0) return 0;

  const now = db.now();
  const effects: Record<IncidentEvent, [Entry, Columns]> = {
    replay: ['replayed', { replays: sql`replays + 1`, replay_sent: 0, replay_due_at: now }],
    replay_failed: ['replay_failed', { alert_due_at: now }],
    redelivery_failed: ['reopened', { alert_due_at: now }],
    handled: ['resolved', { alert_due_at: null }],
    discard: ['discarded', { alert_due_at: null }],
    reopen: ['reopened', {}],
  };
  const [entry, effect] = effects[event];
  const always = { updated_at: now, replay_due_at: null, announcements: 0, announce_due_at: now };
  // MySQL assigns from left to right, so the original is set aside first.
  const edit: Columns = body ? { original_body: sql`coalesce(original_body, body)`, body } : {};
  await updateIncidents(transaction, changing, {
    status: to,
    ...always,
    ...effect,
    ...edit,
    ...columns,
  });
  const line = { event: entry, actor, note, edited: body ? 1 : 0, created_at: now };
  await transaction
    .insertInto('incident_history')
    .values(changing.map(({ id }) => ({ incident_id: id, ...line })))
    .execute();
  return changing.length;
}

/** The lowest ids above `after` of the matching incidents that this event would change. */
export async function findChangeable(
  db: IncidentDb,
  event: IncidentEvent,
  filter: IncidentFilter,
  { after, limit, force }: { after: number; limit: number; force: boolean },
): Promise<number[]> {
  const rows = await db.query
    .selectFrom('incident')
    .select('id')
    .where(matching(db, filter))
    .where('status', 'in', TRANSITIONS[event].from)
    .$if(event === 'replay', (select) => select.where('replayable', '=', 1))
    .$if(event === 'replay' && !force, (select) => select.where('reason', '!=', FOLLOWS_DISCARDED))
    .where('id', '>', after)
    .orderBy('id')
    .limit(limit)
    .execute();
  return idsOf(rows);
}

export async function updateIncidents(
  query: Kysely<IncidentTables>,
  rows: { id: number }[],
  columns: Columns,
  onlyIf = sql<boolean>`true`,
): Promise<void> {
  if (rows.length === 0) return;
  const update = query.updateTable('incident').set(columns);
  await update.where('id', 'in', idsOf(rows)).where(onlyIf).execute();
}

export function idsOf(rows: { id: number }[]): number[] {
  return rows.map((row) => row.id);
}
