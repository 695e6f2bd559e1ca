import type { Kysely } from 'kysely';
import type { SendAlert } from '../alert.ts';
import { type Closable, closeAll } from '../background/closable.ts';
import { drain, Job, type Pass } from '../background/job.ts';
import type { Message } from '../define-message.ts';
import { readClock } from '../mysql/clock.ts';
import { migrate } from '../mysql/migrate.ts';
import { ownTables } from '../mysql/own-tables.ts';
import { Marks } from '../outbox/marks.ts';
import type { Broker } from '../rabbitmq/broker.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { type Queue, queuesOf } from '../rabbitmq/topology.ts';
import { readPayload } from '../read-payload.ts';
import { readReceipts } from '../receipts/receipt.ts';
import { type Backlog, readBacklog, stallWatcher } from './backlog.ts';
import { type Caller, callBack } from './call-back.ts';
import { check } from './check.ts';
import { checkerReceiptQueue, checkQueue, checkSchema } from './protocol.ts';
import { deleteOldReceipts, storeReceipts } from './store-receipts.ts';
import { migrations } from './tables.ts';

const PACE = { prefetch: 100, restMs: (): number => 100 };

interface Options<DB> {
  db: Kysely<DB>;
  broker: Broker;
  message: Message;
  /** Has the sender send these again. Rejects unless it did. */
  resend: Caller['resend'];
  alert: SendAlert;
  sweepCron: string;
  receiptTimeoutMs: number;
  maxResends: number;
  stallAlertMs: number;
  cleanupCron: string;
  retentionSeconds: number;
}

/** Stores the receipts of a direct sender's messages, and calls it back for those that have none. */
export interface Checker {
  /** Answers how many receipts are missing. From here on they are the checker's to chase. */
  check(subjects: string[]): Promise<number>;
  backlog(): Promise<Backlog>;
  start(): Promise<void>;
  close(): Promise<void>;
}

export function createChecker<DB>(options: Options<DB>): Checker {
  const { message, alert, sweepCron, stallAlertMs, cleanupCron, retentionSeconds } = options;
  const broker = RabbitMq.of(options.broker);
  const marks = new Marks(options.receiptTimeoutMs);
  const caller: Caller = { ...options, db: ownTables(options.db), broker, marks };
  const [checks, receipts] = [checkQueue(message), checkerReceiptQueue(message)];
  let parts: Closable[] = [];
  broker.use([...queuesOf(message), checks, receipts]);

  const job = (name: string, cron: string, pass: Pass): Job =>
    Job.start(name, cron, broker.trouble, pass);
  const consume = ({ name }: Queue, handle: (batch: Envelope[]) => Promise<void>): Closable =>
    broker.consume({ queue: name, ...PACE, probe: () => readClock(caller.db), handle });

  return {
    check: (subjects) => check(caller, subjects),
    backlog: () => readBacklog(caller),

    async start() {
      await migrate(caller.db, 'receipt', migrations);
      parts = [
        consume(receipts, (batch) => storeReceipts(caller, readReceipts(broker, batch))),
        consume(checks, async (batch) => void (await check(caller, batch.flatMap(subjectsOf)))),
        job('calling back', sweepCron, (stop) => callBack(caller, stop)),
        job('watching for a stall', sweepCron, stallWatcher(caller, stallAlertMs, alert)),
        job('cleaning up receipts', cleanupCron, (stop) =>
          drain(stop, () => deleteOldReceipts(caller, retentionSeconds)),
        ),
      ];
    },

    close: () => closeAll(parts),
  };
}

/** A check that can't be read is as good as lost, and the reconciler makes up for those. */
function subjectsOf({ body }: Envelope): string[] {
  const read = readPayload(checkSchema, body);
  return 'payload' in read ? read.payload.subjects : [];
}
