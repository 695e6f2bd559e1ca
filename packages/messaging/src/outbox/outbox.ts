import { type Context, context } from '@opentelemetry/api';
import type { Kysely, Transaction } from 'kysely';
import { logAlerts, type SendAlert } from '../alert.ts';
import { Catalogue } from '../catalogue.ts';
import { defaults } from '../defaults.ts';
import type { Message } from '../define-message.ts';
import { migrate } from '../mysql/migrate.ts';
import { ownTables } from '../mysql/own-tables.ts';
import { afterCommit, transact } from '../mysql/transaction.ts';
import type { Page, PageRequest } from '../page.ts';
import type { Broker } from '../rabbitmq/broker.ts';
import { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { queuesOf } from '../rabbitmq/topology.ts';
import { traceparentOf } from '../rabbitmq/tracing.ts';
import { type Background, startBackground } from './background.ts';
import type { MessageFilter, OutboxMessage } from './model.ts';
import { type Backlog, findBySubject, listMessages, readBacklog } from './queries.ts';
import { Relay } from './relay.ts';
import { type ResendResult, resendByHand } from './resend-by-hand.ts';
import { insertRows, newRow } from './rows.ts';
import type { Sender } from './sender.ts';
import { migrationsOf } from './tables.ts';
import { readThroughput } from './throughput.ts';

export interface OutboxOptions<DB> {
  db: Kysely<DB>;
  broker: Broker;
  /** Every message that this outbox sends. */
  messages: readonly Message[];
  /** Default `outbox`. */
  table?: string;
  /** When unsent and unreceipted messages are looked for. Default every 5 seconds. */
  sweepCron?: string;
  /** How long a receipt may take. It doubles with each resend, up to an hour. Default 30000. */
  receiptTimeoutMs?: number;
  /** Resends before a message becomes an incident. Default 5. */
  maxResends?: number;
  /** The age of the oldest message on its way at which `alert` is called. Default 5 minutes. */
  stallAlertMs?: number;
  /** By default an alert is logged. */
  alert?: SendAlert;
  /** How long finished rows are kept. Default 7 days. */
  retentionSeconds?: number;
  /** Default every minute. */
  cleanupCron?: string;
}

interface AddOptions<Payload, Name> {
  /** Send to this subscriber's queue alone, not to the exchange. */
  to?: Name;
  /** For a transaction that serves several traces. By default each message joins the active one. */
  traceContextOf?: (payload: Payload) => Context;
}

export interface Outbox<DB> {
  /** A transaction whose messages leave as soon as it commits. After a deadlock it is run again. */
  transaction<Result>(work: (trx: Transaction<DB>) => Promise<Result>): Promise<Result>;
  /**
   * Stores a message for each payload, to be sent if `trx` commits: at once if that is the
   * outbox's or a handler's transaction, else at the next sweep. A body is at most 256 KiB.
   */
  add<Payload, Name extends string>(
    trx: Transaction<DB>,
    message: Message<Payload, Name>,
    payloads: readonly NoInfer<Payload>[],
    options?: AddOptions<NoInfer<Payload>, NoInfer<Name>>,
  ): Promise<void>;
  /** The messages about these subjects, newest first. */
  find(subjects: string[]): Promise<OutboxMessage[]>;
  list(request: MessageFilter & PageRequest): Promise<Page<OutboxMessage>>;
  backlog(): Promise<Backlog>;
  /** How many messages were completed in each of the last steps of time, oldest first. */
  throughput(steps: number, stepMs: number): Promise<{ time: string; completed: number }[]>;
  /** Sends a copy to each subscriber that hasn't had it discarded. An inbox absorbs the extras. */
  resend(messageId: string): Promise<ResendResult>;
  /** Migrates the outbox's tables, and starts sweeping and hearing receipts. */
  start(): Promise<void>;
  /** Waits until the open confirms are recorded. Close the broker and the pool after this. */
  close(): Promise<void>;
}

export function createOutbox<DB>(options: OutboxOptions<DB>): Outbox<DB> {
  const broker = RabbitMq.of(options.broker);
  const {
    db,
    messages,
    table = 'outbox',
    sweepCron = defaults.sweepCron,
    cleanupCron = defaults.cleanupCron,
    receiptTimeoutMs = defaults.receiptTimeoutMs,
    maxResends = defaults.maxResends,
    stallAlertMs = defaults.stallAlertMs,
    retentionSeconds = defaults.retentionSeconds,
    alert = logAlerts(broker.logger),
  } = options;
  const catalogue = new Catalogue(messages);
  const sender: Sender = {
    db: ownTables(db),
    table,
    broker,
    catalogue,
    receiptTimeoutMs,
    maxResends,
  };
  const relay = new Relay(sender);
  let background: Background | undefined;
  broker.use(messages.flatMap(queuesOf));

  return {
    transaction: (work) => transact(db, work),

    async add(trx, message, payloads, { to, traceContextOf = () => context.active() } = {}) {
      if (!messages.includes(message)) throw new Error(`this outbox was not given ${message.type}`);
      if (payloads.length === 0) return;
      const only = to === undefined ? undefined : catalogue.find(message.type, to);
      if (to !== undefined && !only) throw new Error(`${message.type} has no subscriber "${to}"`);
      const rows = payloads.map((payload) =>
        newRow(message, payload, only, traceparentOf(traceContextOf(payload))),
      );
      const hooks = afterCommit(trx);
      const sendNow = hooks !== undefined && relay.hasRoom;
      await insertRows(ownTables(trx), table, rows, sendNow);
      hooks?.push(() => (sendNow ? relay.sendNow(rows) : background?.sweepNow()));
    },

    find: (subjects) => findBySubject(sender, subjects),
    list: (request) => listMessages(sender, request),
    backlog: () => readBacklog(sender),
    throughput: (steps, stepMs) => readThroughput(sender, steps, stepMs),
    resend: (messageId) => resendByHand(sender, messageId),

    async start() {
      await migrate(sender.db, table, migrationsOf(table));
      const schedule = { sweepCron, cleanupCron, retentionSeconds, stallAlertMs, alert };
      background ??= startBackground(sender, relay, schedule);
    },

    async close() {
      await background?.close();
      await relay.close();
    },
  };
}
