import type { Kysely, Transaction } from 'kysely';
import { sendReceipt } from '../broker/receipts.ts';
import { delayQueue, queuesOf } from '../broker/topology.ts';
import type { Broker } from '../broker/transport.ts';
import type { WithAdapter } from '../database/adapter.ts';
import { Database } from '../database/database.ts';
import { migrate } from '../database/migrate.ts';
import { subscriptionsOf } from '../messages/catalogue.ts';
import type { Message } from '../messages/define-message.ts';
import { environmentOf } from '../parts/environment.ts';
import { startJob } from '../parts/job.ts';
import { lifeCycle } from '../parts/life-cycle.ts';
import { aFunction, aMessage, aWholeNumber, readOptions, shared } from '../parts/options.ts';
import { Blockage } from './blockage.ts';
import { type Intake, listen } from './listen.ts';
import { collectFailures } from './rejected.ts';
import { InboxStore } from './store/store.ts';
import { type InboxTables, migrationsOf, NUMBERS } from './store/tables.ts';
import type { Subscriber } from './subscriber.ts';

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
export interface Inbox<DB, Trx = Transaction<DB>> {
  /** Each message gets a transaction of its own. */
  subscribe<Payload, Name extends string>(
    message: Message<Payload, Name>,
    subscriber: NoInfer<Name>,
    handler: (trx: Trx, payload: Payload, about: { messageId: string }) => Promise<void>,
  ): void;
  /** Like `subscribe`, for a handler that serves many deliveries with one statement. */
  subscribeBatch<Payload, Name extends string>(
    message: Message<Payload, Name>,
    subscriber: NoInfer<Name>,
    handler: (trx: Trx, deliveries: Delivery<Payload>[]) => Promise<void>,
  ): void;
  /** Names a subscriber that is blocked, as by a locked table. Undefined if none is. */
  problem(): string | undefined;
  /** Migrates the inbox's tables and starts consuming. Subscribe first. */
  start(): Promise<void>;
  close(): Promise<void>;
}

const INBOX_OPTIONS = {
  retryAttempts: aWholeNumber(0, Number.POSITIVE_INFINITY).default(3),
  retryDelayMs: aWholeNumber(0, 2 ** 32 - 1).default(2000),
  prefetch: aWholeNumber(0, 65_535).default(500),
  retentionSeconds: shared.retentionSeconds,
  cleanupCron: shared.cleanupCron,
};

export function createInbox<Trx>(
  options: WithAdapter<InboxOptions<unknown>, Trx>,
): Inbox<unknown, Trx>;
export function createInbox<DB>(options: InboxOptions<DB>): Inbox<DB>;
export function createInbox(options: { db: unknown; broker: Broker }): Inbox<unknown, unknown> {
  const settings = readOptions('createInbox', options, INBOX_OPTIONS);
  const { retryAttempts, retryDelayMs, prefetch, retentionSeconds, cleanupCron } = settings;
  const environment = environmentOf(options.broker);
  const { broker, clock } = environment;
  const db = new Database<InboxTables>(options.db, clock, NUMBERS);
  const intakes = new Map<Subscriber, Intake>();
  let hasRun = false;

  const add = (
    [message, name, userHandler]: [Message, string, unknown],
    batchSize: number,
    handler: Subscriber['handler'],
  ): void => {
    if (hasRun) throw new Error('subscribe before inbox.start()');
    const rules = { message: aMessage, handler: aFunction() };
    readOptions('inbox.subscribe', { message, handler: userHandler }, rules);
    const subscription = subscriptionsOf(message).find(({ subscriber }) => subscriber === name);
    if (!subscription) throw new TypeError(`${message.type} has no subscriber "${name}"`);
    const store = new InboxStore(db, subscription);
    const blockage = new Blockage(clock, () => store.probeWrite());
    const subscriber: Subscriber = {
      ...environment,
      ...subscription,
      message,
      store,
      blockage,
      sendReceipt: (news, deliveries) => sendReceipt(environment, subscription, news, deliveries),
      transaction: (work) => db.transaction(work, { shortLockWait: blockage.runsApart }),
      handler: (trx, batch) => clock.waitFor(handler(trx, batch), `${name} (${message.type})`),
      retryDelayAfter: (failedRuns) => (failedRuns < retryAttempts ? retryDelayMs : undefined),
    };
    intakes.set(subscriber, { batchSize, concurrency: 1, prefetch });
    broker.use([...queuesOf(message), delayQueue(subscription.queue, retryDelayMs)]);
  };

  const cleanUp = async (): Promise<number> => {
    let deleted = 0;
    for (const { store } of intakes.keys()) deleted += await store.deleteOldRows(retentionSeconds);
    return deleted;
  };

  return {
    subscribe(message, name, handler) {
      add([message, name, handler], 1, async (trx, batch) => {
        for (const { id, payload } of batch)
          await handler(trx, payload as never, { messageId: id });
      });
    },

    subscribeBatch(message, name, handler) {
      add([message, name, handler], Number.POSITIVE_INFINITY, (trx, batch) =>
        collectFailures((fail) => {
          const deliveries = batch.map((one) => ({
            messageId: one.id,
            payload: one.payload as never,
            fail: (error: unknown) => fail(one, error),
          }));
          return handler(trx, deliveries);
        }),
      );
    },

    problem() {
      const blocked = intakes.keys().find(({ blockage }) => blockage.cause !== undefined);
      return blocked && `${blocked.subscriber} is blocked: ${blocked.blockage.cause}`;
    },

    ...lifeCycle(environment, 'inbox', {
      prepare: () => migrate(db, 'inbox', migrationsOf(db.dialect)),
      run() {
        hasRun = true;
        return [
          ...[...intakes].map(([subscriber, intake]) => listen(subscriber, intake)),
          startJob(environment, 'cleaning up the inbox', cleanupCron, cleanUp),
        ];
      },
    }),
  };
}
