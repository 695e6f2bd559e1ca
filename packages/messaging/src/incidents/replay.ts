import { setTimeout as sleep } from 'node:timers/promises';
import { fromNow, LEASE_MS, NOW } from '../mysql/clock.ts';
import { transactWithoutGapLocks } from '../mysql/transaction.ts';
import type { Outcome } from '../rabbitmq/publisher.ts';
import { DEAD_QUEUE, toQueue, workerReceiptQueue } from '../rabbitmq/topology.ts';
import { takeBatch } from '../take-batch.ts';
import { apply } from './apply.ts';
import type { Worker } from './worker.ts';

const BATCH = 100;
const PAUSE_WHILE_BUSY_MS = 500;
const OVERDUE_BATCH = 500;

/**
 * Sends one batch of the replays that are due. They are rows until then, so they survive a restart.
 * It pauses while a subscriber is behind, so that new messages don't queue behind thousands.
 */
export async function sendReplays(worker: Worker): Promise<number> {
  const { db, broker, catalogue, receiptTimeoutMs } = worker;
  const ids = broker.canPublish ? await claim(worker) : [];
  if (ids.length === 0) return 0;

  const rows = await db.selectFrom('incident').selectAll().where('id', 'in', ids).execute();
  const outcomes = await Promise.all(
    rows.map(async (row): Promise<Outcome> => {
      const to = catalogue.find(row.type, row.subscriber);
      if (!to) return 'refused';
      return broker.publish(toQueue(to.queue), {
        id: row.message_id ?? undefined,
        type: to.message.type,
        timestamp: row.timestamp ?? undefined,
        body: row.body,
        headers: {
          lastRun: true,
          replay: row.replays,
          force: row.replay_forced === 1 || undefined,
          traceparent: row.traceparent ?? undefined,
        },
      });
    }),
  );

  // A refused replay is a lost one. Nothing is marked that has failed and been replayed meanwhile.
  const sent = rows.filter((_, index) => outcomes[index] !== 'unknown');
  for (const [replays, alike] of Map.groupBy(sent, (row) => row.replays)) {
    await db
      .updateTable('incident')
      .set({ replay_sent: 1, replay_due_at: fromNow(receiptTimeoutMs) })
      .where(
        'id',
        'in',
        alike.map((row) => row.id),
      )
      .where('replays', '=', replays)
      .where('replay_due_at', 'is not', null)
      .execute();
  }

  const depths = await broker.depths();
  const busy = catalogue.subscriptions.some(
    ({ queue, subscriber }) =>
      depths[queue] !== 0 && rows.some((row) => row.subscriber === subscriber),
  );
  if (busy) await sleep(PAUSE_WHILE_BUSY_MS);
  return ids.length;
}

function claim({ db }: Worker): Promise<number[]> {
  return transactWithoutGapLocks(db, async (trx) => {
    const due = await trx
      .selectFrom('incident')
      .select((eb) => ['id', eb.fn<number>('length', ['body']).as('bytes')])
      .where('replay_sent', '=', 0)
      .where('replay_due_at', '<=', NOW)
      .orderBy('replay_due_at')
      .limit(BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    const ids = takeBatch(due, (row) => row.bytes).map((row) => row.id);
    if (ids.length === 0) return ids;
    await trx
      .updateTable('incident')
      .set({ replay_due_at: fromNow(LEASE_MS) })
      .where('id', 'in', ids)
      .execute();
    return ids;
  });
}

/** Opens a batch of incidents again whose replay got no receipt and can't still be queued. */
export async function failLostReplays({ db, broker, catalogue }: Worker): Promise<number> {
  if (broker.problem() !== undefined) return 0;
  const depths = await broker.depths();
  if (depths[DEAD_QUEUE] !== 0 || depths[workerReceiptQueue(catalogue.messages).name] !== 0)
    return 0;
  const behind = catalogue.subscriptions.filter(({ queue }) => depths[queue] !== 0);

  return transactWithoutGapLocks(db, async (trx) => {
    const lost = await trx
      .selectFrom('incident')
      .select('id')
      .where('replay_sent', '=', 1)
      .where('replay_due_at', '<=', NOW)
      .where((eb) => eb.and(behind.map(({ subscriber }) => eb('subscriber', '!=', subscriber))))
      .limit(OVERDUE_BATCH)
      .forUpdate()
      .skipLocked()
      .execute();
    const note = 'no receipt came for the replay';
    const columns = { reason: 'no_receipt', error_code: 'no_receipt', error: note };
    return apply(
      trx,
      'replay_failed',
      lost.map((row) => row.id),
      { columns, note },
    );
  });
}
