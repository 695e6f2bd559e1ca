import { sql, type Transaction, type UpdateObject } from 'kysely';
import { NOW } from '../mysql/clock.ts';
import { type IncidentStatus, incidentStatusSchema } from './model.ts';
import type { IncidentTables } from './tables.ts';
import { type IncidentEvent, nextStatus } from './transitions.ts';

type Change = Exclude<IncidentEvent, 'dead_letter'>;
type Columns = UpdateObject<IncidentTables, 'incident'>;
type Entry = IncidentTables['incident_history']['event'];

const EFFECTS: Record<Change, [Entry, Columns]> = {
  replay: ['replayed', { replays: sql`replays + 1`, replay_sent: 0, replay_due_at: NOW }],
  replay_failed: ['replay_failed', { alert_due_at: NOW }],
  handled: ['resolved', { alert_due_at: null }],
  discard: ['discarded', {}],
  reopen: ['reopened', {}],
};

/** The statuses that an event changes. */
export function changedBy(event: Change): IncidentStatus[] {
  return incidentStatusSchema.options.filter((status) => nextStatus(status, event) !== status);
}

/**
 * The one way in which an incident's status changes: under lock, by the state table, with a line
 * in its history and an announcement due. Answers how many of these incidents it changed.
 */
export async function apply(
  trx: Transaction<IncidentTables>,
  event: Change,
  ids: number[],
  { columns, actor, note }: { columns?: Columns; actor?: string; note?: string } = {},
): Promise<number> {
  if (ids.length === 0) return 0;
  const rows = await trx
    .selectFrom('incident')
    .select(['id', 'status'])
    .where('id', 'in', ids)
    .forUpdate()
    .execute();
  const changing = rows.filter(({ status }) => nextStatus(status, event) !== status);
  const [first] = changing;
  if (!first) return 0;

  const [entry, effects] = EFFECTS[event];
  await trx
    .updateTable('incident')
    .set({
      status: nextStatus(first.status, event),
      updated_at: NOW,
      replay_due_at: null,
      announcements: 0,
      announce_due_at: NOW,
      ...effects,
      ...columns,
    })
    .where(
      'id',
      'in',
      changing.map((row) => row.id),
    )
    .execute();
  await trx
    .insertInto('incident_history')
    .values(
      changing.map(({ id }) => ({ incident_id: id, event: entry, actor, note, created_at: NOW })),
    )
    .execute();
  return changing.length;
}
