import { type SqlBool, sql } from 'kysely';
import { drain } from '../background/job.ts';
import { subscriptionsOf } from '../catalogue.ts';
import { NOW, readClock } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { Marks } from '../outbox/marks.ts';
import { DEAD_QUEUE } from '../rabbitmq/topology.ts';
import { backoffSql } from '../receipts/backoff.ts';
import { BATCH, checkerReceiptQueue, messageIdOf, type Resend, type Resent } from './protocol.ts';
import type { Store } from './tables.ts';

export interface Caller extends Store {
  marks: Marks;
  maxResends: number;
  resend(request: Resend): Promise<Resent>;
}

/** The awaited messages of one subscriber that need one remedy. */
interface Lost extends Omit<Resend, 'subjects'> {
  /** What was sent later may still be queued. */
  sentBefore: number;
}

/** Asks the sender again for each message whose receipt is overdue, unless it may still be queued. */
export async function callBack(caller: Caller, stop: AbortSignal): Promise<void> {
  const lost = await look(caller).catch((error) => {
    caller.marks.restart();
    throw error;
  });
  for (const one of lost) await drain(stop, () => mend(caller, one));
}

async function look({ db, broker, message, marks }: Caller): Promise<Lost[]> {
  const now = await readClock(db);
  const depths = await broker.depths();
  const subscriptions = subscriptionsOf(message);
  for (const { queue } of subscriptions) if (depths[queue] === 0) marks.advance(queue, now);
  // While receipts wait to be stored, a missing one proves nothing.
  if (depths[checkerReceiptQueue(message).name] !== 0) return [];

  const settled = marks.settled(now);
  const remedies: Resend['remedy'][] = depths[DEAD_QUEUE] ? ['resend'] : ['resend', 'give_up'];
  return subscriptions.flatMap(({ subscriber, queue }) =>
    remedies.map((remedy) => ({ subscriber, remedy, sentBefore: settled.get(queue) ?? 0 })),
  );
}

async function mend(caller: Caller, lost: Lost): Promise<number> {
  const { db, broker, message, resend } = caller;
  const { subscriber, remedy } = lost;
  const subjects = await claim(caller, lost);
  if (subjects.length === 0) return 0;
  // The likeliest cause of a loss is a queue or a binding that is gone.
  await broker.redeclare();
  const { unknown } = await resend({ subjects, subscriber, remedy });

  // Counted only now: a sender that is away is nobody's failed attempt.
  const ids = (some: string[]): string[] => some.map((subject) => messageIdOf(message, subject));
  await transactWithoutGapLocks(db, async (trx) => {
    await trx
      .updateTable('receipt')
      .set({ tries: sql`tries + 1` })
      .where('message_id', 'in', ids(subjects))
      .where('subscriber', '=', subscriber)
      .execute();
    if (unknown.length === 0) return;
    await trx.deleteFrom('receipt').where('message_id', 'in', ids(unknown)).execute();
  });
  return subjects.length;
}

/** Starts the wait of a batch anew, which also keeps other replicas off it. */
function claim(caller: Caller, { subscriber, remedy, sentBefore }: Lost): Promise<string[]> {
  const { db, receiptTimeoutMs, maxResends } = caller;
  return transactWithoutGapLocks(db, async (trx) => {
    const rows = await trx
      .selectFrom('receipt')
      .select(['message_id', 'subject'])
      .where('state', '=', 'awaiting')
      .where('subscriber', '=', subscriber)
      .where('since', '<', sentBefore)
      .where(sql<SqlBool>`since + ${backoffSql(receiptTimeoutMs, 'tries')} <= ${NOW}`)
      .where('tries', remedy === 'resend' ? '<' : '>=', maxResends)
      .limit(BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    if (rows.length === 0) return [];
    const ids = rows.map((row) => row.message_id);
    await trx
      .updateTable('receipt')
      .set({ since: NOW })
      .where('message_id', 'in', ids)
      .where('subscriber', '=', subscriber)
      .execute();
    return rows.flatMap((row) => row.subject ?? []);
  });
}
