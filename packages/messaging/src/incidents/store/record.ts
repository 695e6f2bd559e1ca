import type { InsertObject, Kysely, Selectable } from 'kysely';
import { headersAsJson } from '../../broker/publisher-headers.ts';
import { isDuplicateKey } from '../../database/errors.ts';
import { FOLLOWS_DISCARDED, TRANSITIONS } from '../../protocol/incident-status.ts';
import type { DeadLetter } from '../dead-letter.ts';
import { changeStatus, updateIncidents } from './change-status.ts';
import type { IncidentDb, IncidentTable, IncidentTables } from './tables.ts';

type Query = Kysely<IncidentTables>;
type Found = Pick<Selectable<IncidentTable>, 'id' | 'type' | 'reason' | 'replays' | 'round'>;

/** Whose incidents these are. An unknown type matches any. */
interface Owner {
  subscriber: string;
  type?: string;
}

/** Opens an incident for each letter that has none, and answers those letters. */
export async function recordDeadLetters(
  db: IncidentDb,
  letters: DeadLetter[],
): Promise<DeadLetter[]> {
  const record = async (query: Query): Promise<DeadLetter[]> => {
    const opened: DeadLetter[] = [];
    for (const alike of Map.groupBy(letters, ({ subscriber }) => subscriber).values()) {
      if (await recordIfAllNew(db, query, alike)) opened.push(...alike);
      else for (const one of alike) if (await recordOne(db, query, one)) opened.push(one);
    }
    return opened;
  };
  // The unique key decides between replicas. The loser looks again, and finds the incident.
  return db.ownTransaction(record).catch((error) => {
    if (isDuplicateKey(error)) return db.ownTransaction(record);
    throw error;
  });
}

/**
 * In a flood of one subscriber's dead letters nearly all are new, and two statements serve them.
 */
async function recordIfAllNew(db: IncidentDb, query: Query, alike: DeadLetter[]): Promise<boolean> {
  const [first, second] = alike;
  const ids = [...new Set(alike.flatMap(({ id }) => id ?? []))];
  if (!first || !second || ids.length < alike.length) return false;
  const { found } = await findIncidents(db, { subscriber: first.subscriber }, ids, query);
  if (found.length > 0) return false;
  const rows = alike.map((letter) => ({ message_id: letter.id, ...rowOf(db, letter) }));
  await query.insertInto('incident').values(rows).execute();
  return true;
}

async function recordOne(db: IncidentDb, query: Query, letter: DeadLetter): Promise<boolean> {
  const { id, origin, subscriber } = letter;
  const owner = { subscriber, type: origin?.type };
  const { found, otherTypeHasId } = await findIncidents(db, owner, id ? [id] : [], query);
  const [incident] = found;
  if (!incident) {
    const key = otherTypeHasId ? { shared_id: id } : { message_id: id };
    await query
      .insertInto('incident')
      .values({ ...key, ...rowOf(db, letter) })
      .execute();
    return true;
  }

  await recordAnother(db, query, incident, letter);
  return false;
}

async function recordAnother(
  db: IncidentDb,
  query: Query,
  incident: Found,
  letter: DeadLetter,
): Promise<void> {
  const { round = 0, replay } = letter.headers;
  const failed = { ids: [incident.id], columns: causeOf(letter), note: letter.error };
  if (replay === incident.replays) {
    await changeStatus(db, { event: 'replay_failed', ...failed }, query);
  }
  if (round > incident.round) {
    await changeStatus(db, { event: 'redelivery_failed', ...failed }, query);
    await updateIncidents(query, [incident], { ...failed.columns, round, announcements: 0 });
  } else if (incident.reason === FOLLOWS_DISCARDED && round === incident.round) {
    // The sender may have released it since. Then it has run and failed, and this is the real
    // cause.
    await updateIncidents(query, [incident], failed.columns);
  }
  // A further dead letter may mean that the sender has not heard of the incident, so it is told.
  await updateIncidents(query, [incident], { announce_due_at: db.now() });
}

/** The incidents of these messages. In a transaction, they are locked. */
export async function findIncidents(
  db: IncidentDb,
  { subscriber, type }: Owner,
  messageIds: string[],
  transaction?: Query,
): Promise<{ found: Found[]; otherTypeHasId: boolean }> {
  const findBy = async (column: 'message_id' | 'shared_id', ids: string[]): Promise<Found[]> => {
    if (ids.length === 0) return [];
    const select = (transaction ?? db.query)
      .selectFrom('incident')
      .select(['id', 'type', 'reason', 'replays', 'round'])
      .where(column, 'in', ids)
      .where('subscriber', '=', subscriber);
    return transaction ? db.forUpdate(select) : select.execute();
  };
  const isOfType = (row: Found): boolean => !type || (row.type ?? type) === type;

  const first = await findBy('message_id', messageIds);
  const otherTypeHasId = !first.every(isOfType);
  const second = await findBy('shared_id', otherTypeHasId ? messageIds : []);
  return { found: [...first, ...second].filter(isOfType), otherTypeHasId };
}

/** Whether any incident is left that a receipt could change. */
export async function hasUnresolved(db: IncidentDb): Promise<boolean> {
  const select = db.query.selectFrom('incident').select('id');
  const rows = await select.where('status', 'in', TRANSITIONS.handled.from).limit(1).execute();
  return rows.length > 0;
}

function rowOf(db: IncidentDb, letter: DeadLetter): InsertObject<IncidentTables, 'incident'> {
  const { id, origin, subscriber, type, queue, subject, timestamp, body, headers } = letter;
  const now = db.now();
  return {
    subscriber,
    type,
    queue,
    round: headers.round ?? 0,
    subject,
    status: 'open',
    ...causeOf(letter),
    replayable: Number(id !== undefined && origin !== undefined),
    timestamp,
    traceparent: headers.traceparent,
    headers: headersAsJson(letter.rawHeaders),
    body,
    created_at: now,
    updated_at: now,
    announce_due_at: now,
    alert_due_at: now,
  };
}

function causeOf({
  reason,
  errorCode,
  error,
  headers,
}: DeadLetter): Pick<IncidentTable, 'reason' | 'error_code' | 'error' | 'attempts'> {
  return { reason, error_code: errorCode, error, attempts: headers.attempts ?? 0 };
}

/** Changes nothing, but fails like any write while the database is away or read-only. */
export function probeWrite(db: IncidentDb): Promise<unknown> {
  return db.query.deleteFrom('incident').where('id', '=', 0).execute();
}
