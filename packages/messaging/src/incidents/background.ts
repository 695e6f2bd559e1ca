import type { SendAlert } from '../alert.ts';
import { type Closable, closeAll } from '../background/closable.ts';
import { drain, Job } from '../background/job.ts';
import { DEAD_QUEUE, workerReceiptQueue } from '../rabbitmq/topology.ts';
import { readReceipts } from '../receipts/receipt.ts';
import { sendAlerts } from './alerts.ts';
import { announce } from './announce.ts';
import { deleteClosed } from './cleanup.ts';
import { summarize } from './queries.ts';
import { probeWrite } from './record.ts';
import { failLostReplays, sendReplays } from './replay.ts';
import { resolveHandled } from './resolve.ts';
import { takeDeadLetters } from './take-dead-letters.ts';
import type { Worker } from './worker.ts';

const PREFETCH = 100;
const RECEIPT_REST_MS = 250;

interface Schedule {
  sweepCron: string;
  cleanupCron: string;
  incidentRetentionSeconds: number;
  alert: SendAlert;
}

export interface Background extends Closable {
  /** Sends the announcements and replays that a person's action has made due. */
  sendNow(): void;
}

/** Everything that the DLQ worker does unasked. */
export function startBackground(worker: Worker, schedule: Schedule): Background {
  const { db, broker, catalogue } = worker;
  const { sweepCron, cleanupCron, incidentRetentionSeconds, alert } = schedule;
  const job = (name: string, cron: string, step: () => Promise<number>): Job =>
    Job.start(name, cron, broker.trouble, (stop) => drain(stop, step));
  const probe = (): Promise<unknown> => probeWrite(db);

  const announcing = job('announcing incidents', sweepCron, () => announce(worker));
  const replaying = job('replaying', sweepCron, () => sendReplays(worker));
  const parts: Closable[] = [
    announcing,
    replaying,
    job('looking for lost replays', sweepCron, () => failLostReplays(worker)),
    job('alerting', sweepCron, () => sendAlerts(db, alert)),
    job('cleaning up incidents', cleanupCron, () => deleteClosed(db, incidentRetentionSeconds)),
    broker.consume({
      queue: DEAD_QUEUE,
      prefetch: PREFETCH,
      probe,
      async handle(batch) {
        await takeDeadLetters(worker, batch);
        announcing.wake();
      },
    }),
    broker.consume({
      queue: workerReceiptQueue(catalogue.messages).name,
      prefetch: PREFETCH,
      restMs: () => RECEIPT_REST_MS,
      probe,
      async handle(batch) {
        if ((await resolveHandled(worker, readReceipts(broker, batch))) > 0) announcing.wake();
      },
    }),
  ];

  broker.metrics.openIncidents.sample(async () => {
    const counts = new Map(catalogue.subscriptions.map(({ subscriber }) => [subscriber, 0]));
    for (const { subscriber, count } of await summarize(db)) {
      counts.set(subscriber, (counts.get(subscriber) ?? 0) + count);
    }
    return [...counts].map(([subscriber, count]) => [{ subscriber }, count]);
  });

  return {
    sendNow() {
      announcing.wake();
      replaying.wake();
    },
    close: () => closeAll(parts),
  };
}
