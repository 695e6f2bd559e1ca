import type { SendAlert } from '../alert.ts';
import { type Closable, closeAll } from '../background/closable.ts';
import { drain, Job, type Pass } from '../background/job.ts';
import { readClock } from '../mysql/clock.ts';
import { senderReceiptQueue } from '../rabbitmq/topology.ts';
import { readReceipts } from '../receipts/receipt.ts';
import { hearReceipts } from './hear-receipts.ts';
import { Marks } from './marks.ts';
import { readBacklog } from './queries.ts';
import type { Relay } from './relay.ts';
import { resendOverdue } from './resend.ts';
import { deleteFinished } from './rows.ts';
import type { Sender } from './sender.ts';
import { alertOnStall } from './stall.ts';
import { STATUS } from './tables.ts';

const RECEIPT_PREFETCH = 100;
const RECEIPT_REST_MS = 100;

interface Schedule {
  sweepCron: string;
  cleanupCron: string;
  retentionSeconds: number;
  stallAlertMs: number;
  alert: SendAlert;
}

export interface Background extends Closable {
  sweepNow(): void;
}

/** Everything that an outbox does unasked. Each job runs alone, so a stuck one holds up no other. */
export function startBackground(sender: Sender, relay: Relay, schedule: Schedule): Background {
  const { db, table, broker, catalogue } = sender;
  const { sweepCron, cleanupCron, retentionSeconds, stallAlertMs, alert } = schedule;
  const marks = new Marks(sender.receiptTimeoutMs);
  const job = (name: string, cron: string, pass: Pass): Job =>
    Job.start(name, cron, broker.trouble, pass);

  const sweep = job('sending pending messages', sweepCron, (stop) => relay.sweep(stop));
  const parts: Closable[] = [
    sweep,
    job('resending', sweepCron, (stop) => resendOverdue(sender, marks, stop)),
    job('watching for a stall', sweepCron, () => alertOnStall(sender, stallAlertMs, alert)),
    job('cleaning up the outbox', cleanupCron, async (stop) => {
      await drain(stop, () => deleteFinished(sender, STATUS.completed, retentionSeconds));
      await drain(stop, () => deleteFinished(sender, STATUS.discarded, retentionSeconds));
    }),
    ...catalogue.messages.map((message) =>
      broker.consume({
        queue: senderReceiptQueue(message).name,
        prefetch: RECEIPT_PREFETCH,
        restMs: () => RECEIPT_REST_MS,
        probe: () => readClock(db),
        handle: (batch) => hearReceipts(sender, marks, readReceipts(broker, batch)),
      }),
    ),
  ];
  broker.onConnect(() => sweep.wake());

  broker.metrics.outboxMessages.sample(async () => {
    const backlog = await readBacklog(sender);
    return (['pending', 'sent', 'failed'] as const).map((status) => [
      { table, status },
      backlog[status],
    ]);
  });
  broker.metrics.outboxOldestSeconds.sample(async () => [
    [{ table }, (await readBacklog(sender)).oldestMs / 1000],
  ]);

  return {
    sweepNow: () => sweep.wake(),
    close: () => closeAll(parts),
  };
}
