import type { Transaction } from 'kysely';
import { NOW } from '../mysql/clock.ts';
import { isDuplicateKey } from '../mysql/errors.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import { cut } from '../rabbitmq/envelope.ts';
import { traceIdOf } from '../rabbitmq/tracing.ts';
import { readPayload } from '../read-payload.ts';
import { apply } from './apply.ts';
import { type DeadLetter, headersAsJson } from './dead-letter.ts';
import type { IncidentTable, IncidentTables } from './tables.ts';
import type { Db, Worker } from './worker.ts';

type Trx = Transaction<IncidentTables>;

/** Opens an incident for each letter that has none, and reopens those whose replay this was. */
export async function record({ db, broker }: Worker, letters: DeadLetter[]): Promise<void> {
  const opened = await transactWithoutGapLocks(db, async (trx) => {
    const fresh: DeadLetter[] = [];
    for (const letter of letters) {
      if (await open(trx, letter)) fresh.push(letter);
      else await meetAgain(trx, letter);
    }
    return fresh;
  });
  for (const letter of opened) {
    const { id: messageId, subscriber, reason, errorCode } = letter;
    const ids = { messageId, subject: subjectOf(letter), traceId: traceIdOf(letter) };
    broker.logger.error({ ...ids, subscriber, reason, errorCode }, 'incident opened');
  }
}

/** False if there is one already. The unique key decides, also between replicas. */
async function open(trx: Trx, letter: DeadLetter): Promise<boolean> {
  const { id, origin, subscriber, timestamp, body, headers } = letter;
  try {
    await trx
      .insertInto('incident')
      .values({
        message_id: id,
        subscriber,
        type: origin?.message.type ?? letter.type,
        subject: subjectOf(letter),
        status: 'open',
        ...causeOf(letter),
        replayable: Number(id !== undefined && origin !== undefined),
        timestamp,
        traceparent: headers.traceparent,
        headers: headersAsJson(letter),
        body,
        created_at: NOW,
        updated_at: NOW,
        announce_due_at: NOW,
        alert_due_at: NOW,
      })
      .execute();
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** Another copy has died. Whoever sent it has not heard of the incident, so it is announced. */
async function meetAgain(trx: Trx, letter: DeadLetter): Promise<void> {
  const { id, replays } = await trx
    .selectFrom('incident')
    .select(['id', 'replays'])
    .where('message_id', '=', letter.id ?? null)
    .where('subscriber', '=', letter.subscriber)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const failure = { columns: causeOf(letter), note: letter.error };
  if (letter.headers.replay === replays && (await apply(trx, 'replay_failed', [id], failure)))
    return;
  await trx.updateTable('incident').set({ announce_due_at: NOW }).where('id', '=', id).execute();
}

function causeOf({
  reason,
  errorCode,
  error,
  headers,
}: DeadLetter): Pick<IncidentTable, 'reason' | 'error_code' | 'error' | 'attempts'> {
  return { reason, error_code: errorCode, error, attempts: headers.attempts ?? 0 };
}

function subjectOf({ origin, body }: DeadLetter): string | undefined {
  if (!origin) return undefined;
  const read = readPayload(origin.message.schema, body);
  return 'payload' in read ? cut(origin.message.subject(read.payload), 255) : undefined;
}

/** Changes nothing, but fails like any write while the database is away or read-only. */
export function probeWrite(db: Db): Promise<unknown> {
  return db.deleteFrom('incident').where('id', '=', 0).execute();
}
