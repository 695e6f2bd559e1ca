import type { Kysely, Transaction } from 'kysely';
import type { z } from 'zod';
import { type Closable, closeAll } from '../background/closable.ts';
import { drain, Job } from '../background/job.ts';
import { defaults } from '../defaults.ts';
import type { Message } from '../define-message.ts';
import { migrate } from '../mysql/migrate.ts';
import { ownTables } from '../mysql/own-tables.ts';
import type { Broker } from '../rabbitmq/broker.ts';
import type { ConsumerOptions } from '../rabbitmq/consumer.ts';
import { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { delayQueue, queuesOf } from '../rabbitmq/topology.ts';
import { oneByOne } from './one-by-one.ts';
import { forget, probeWrite } from './rows.ts';
import { type Subscriber, settle } from './subscriber.ts';
import { type InboxTables, migrations } from './tables.ts';

export interface InboxOptions<DB> {
  db: Kysely<DB>;
  broker: Broker;
  /** Handler runs before a message is dead-lettered. Default 3. */
  retryAttempts?: number;
  /** The pause between them. Default 2000. */
  retryDelayMs?: number;
  /** The most deliveries held at once, and so the largest batch. Default 500. */
  prefetch?: number;
  /** How long a message is remembered, from its timestamp. Default 7 days. */
  retentionSeconds?: number;
  /** Default every minute. */
  cleanupCron?: string;
}

export interface Delivery<Payload> {
  messageId: string;
  payload: Payload;
  /**
   * Fails this delivery alone: the transaction is rolled back, and run again without it. Throwing
   * is as safe, but the inbox then has to find the guilty delivery by splitting the batch.
   */
  fail(error: unknown): void;
}

/**
 * Runs handlers so that each message takes effect once. A handler may be run again after a
 * rollback, so all of its effects go through `trx`, and it lets database errors pass.
 */
export interface Inbox<DB> {
  subscribe<Payload, Name extends string>(
    message: Message<Payload, Name>,
    subscriber: NoInfer<Name>,
    handler: (
      trx: Transaction<DB>,
      payload: Payload,
      about: { messageId: string },
    ) => Promise<void>,
  ): void;
  /** Like `subscribe`, for a handler that serves many deliveries with one statement. */
  subscribeBatch<Payload, Name extends string>(
    message: Message<Payload, Name>,
    subscriber: NoInfer<Name>,
    handler: (trx: Transaction<DB>, deliveries: Delivery<Payload>[]) => Promise<void>,
  ): void;
  /** Migrates the inbox's tables and starts consuming. Subscribe first. */
  start(): Promise<void>;
  close(): Promise<void>;
}

export function createInbox<DB>(options: InboxOptions<DB>): Inbox<DB> {
  const {
    db,
    prefetch = 500,
    retryAttempts = defaults.retryAttempts,
    retryDelayMs = defaults.retryDelayMs,
    retentionSeconds = defaults.retentionSeconds,
    cleanupCron = defaults.cleanupCron,
  } = options;
  const broker = RabbitMq.of(options.broker);
  const tables = ownTables<InboxTables, DB>(db);
  const subscriptions: (ConsumerOptions & { subscriber: string })[] = [];
  let running: Closable[] | undefined;

  const cleanUp = async (stop: AbortSignal): Promise<void> => {
    for (const { subscriber } of subscriptions) {
      await drain(stop, () => forget(tables, subscriber, retentionSeconds));
    }
  };

  const inbox: Inbox<DB> = {
    subscribe(message, subscriber, handler) {
      inbox.subscribeBatch(message, subscriber, (trx, deliveries) =>
        oneByOne(trx, deliveries, ({ payload, messageId }) => handler(trx, payload, { messageId })),
      );
    },

    subscribeBatch(message, subscriber, handler) {
      if (running) throw new Error('subscribe before inbox.start()');
      const { queue } = message.subscribers[subscriber];
      const subscription: Subscriber<DB, z.output<typeof message.schema>> = {
        message,
        subscriber,
        queue,
        db,
        broker,
        retryAttempts,
        retryDelayMs,
        run: (trx, batch, fail) =>
          handler(
            trx,
            batch.map((item) => ({
              messageId: item.messageId,
              payload: item.payload,
              fail: (error) => fail(item, error),
            })),
          ),
      };
      broker.use([...queuesOf(message), delayQueue(queue, retryDelayMs)]);
      subscriptions.push({
        subscriber,
        queue,
        prefetch,
        restMs,
        probe: () => probeWrite(tables),
        handle: (batch) => settle(subscription, batch),
      });
    },

    async start() {
      await migrate(tables, 'inbox', migrations);
      running ??= [
        ...subscriptions.map((subscription) => broker.consume(subscription)),
        Job.start('cleaning up the inbox', cleanupCron, broker.trouble, cleanUp),
      ];
    },

    close: () => closeAll(running ?? []),
  };
  return inbox;
}

/** A few deliveries are no sign of a rush. In one, a short rest halves the number of commits. */
function restMs(batchSize: number): number {
  return batchSize < 20 ? 0 : 30;
}
