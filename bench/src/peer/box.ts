import pg from 'pg';
import {
  createReplicationSemaphoreConcurrencyController,
  type DatabaseClient,
  DatabaseSetup,
  executeTransaction,
  getDisabledLogger,
  initializeMessageStorage,
  initializeReplicationMessageListener,
  type TransactionalMessage,
} from 'pg-transactional-outbox';

const CONNECTIONS = 10;

/** Stores a message, in one transaction with `alongside`. */
type Store = (
  message: TransactionalMessage,
  alongside?: (client: DatabaseClient) => Promise<unknown>,
) => Promise<void>;

/**
 * An outbox or an inbox of pg-transactional-outbox at its quickest: logical replication, messages
 * handled in parallel, and its two protections against bad messages turned off, because each of
 * them costs a write.
 */
export async function openBox(
  outboxOrInbox: 'outbox' | 'inbox',
  tables: string,
  handle: (message: TransactionalMessage, client: DatabaseClient) => Promise<void>,
): Promise<Store> {
  const connection = {
    connectionString: process.env.POSTGRES_URL,
    max: CONNECTIONS,
    idleTimeoutMillis: 0,
  };
  const pool = new pg.Pool(connection);
  const [{ database }] = (await pool.query('select current_database() database')).rows;
  const setup = {
    outboxOrInbox,
    database,
    schema: 'public',
    table: outboxOrInbox,
    listenerRole: 'postgres',
    publication: outboxOrInbox,
    replicationSlot: `${database}_slot`,
  };
  await pool.query(tables);
  await pool.query(DatabaseSetup.dropAndCreateTable(setup));
  await pool.query(DatabaseSetup.setupReplicationCore(setup));
  await pool.query(DatabaseSetup.setupReplicationSlot(setup));

  const config = {
    outboxOrInbox,
    dbListenerConfig: connection,
    dbHandlerConfig: connection,
    settings: {
      dbSchema: setup.schema,
      dbTable: setup.table,
      dbPublication: setup.publication,
      dbReplicationSlot: setup.replicationSlot,
      enableMaxAttemptsProtection: false,
      enablePoisonousMessageProtection: false,
    },
  };
  // Replication can announce a row before it is visible, and the listener then skips it for good.
  // Such a row is rare, and is written again here so that the run can finish.
  const again = `with old as (delete from ${outboxOrInbox} where id = $1 returning *)
    insert into ${outboxOrInbox} select * from old`;
  const warn = (message: unknown, text?: unknown): void => {
    if (!String(text).includes('MESSAGE_NOT_FOUND')) return;
    setTimeout(() => pool.query(again, [Object(message).id]), 100);
  };
  initializeReplicationMessageListener(
    config,
    { handle },
    { ...getDisabledLogger(), warn },
    {
      concurrencyStrategy: createReplicationSemaphoreConcurrencyController(CONNECTIONS),
    },
  );

  const storeMessage = initializeMessageStorage(config, getDisabledLogger());
  return async (message, alongside) =>
    executeTransaction(await pool.connect(), async (client) => {
      await alongside?.(client);
      await storeMessage(message, client);
    });
}

export function messageOf(id: string, payload: { orderId: string }): TransactionalMessage {
  const about = { aggregateType: 'order', aggregateId: payload.orderId, messageType: 'created' };
  return { id, ...about, concurrency: 'parallel', payload };
}
