import { AsyncLocalStorage } from 'node:async_hooks';
import type { Socket } from 'node:net';
import type { MysqlPool, MysqlPoolConnection } from 'kysely';
import { createPool, type Pool, type PoolConnection } from 'mysql2';
import type { Logger } from 'pino';
import { messageOf } from '../logger.ts';

const CONNECTIONS = 10;
const MAX_WAITING = 1000;
const MIN_IDLE_MS = 10_000;

type Connection = PoolConnection & MysqlPoolConnection & { stream: Socket };

/**
 * mysql2's pool with a deadline on each unit of work, from asking for a connection to giving it
 * back. mysql2 alone would wait for ever on a connection that has gone silent.
 */
export class DeadlinePool implements MysqlPool {
  readonly #pool: Pool;
  readonly #timeoutMs: number;
  readonly #logger: Logger;
  readonly #idle = new Set<Connection>();
  readonly #loggedCauses = new Set<string>();
  readonly #migration = new AsyncLocalStorage<true>();
  #migrated = false;

  constructor(uri: string, timeoutMs: number, logger: Logger) {
    this.#timeoutMs = timeoutMs;
    this.#logger = logger;
    const idleTimeout = Math.max(timeoutMs, MIN_IDLE_MS);
    this.#pool = createPool({
      uri,
      timezone: 'Z',
      connectionLimit: CONNECTIONS,
      maxIdle: CONNECTIONS - 1, // below the limit, or mysql2 ignores idleTimeout
      idleTimeout,
      queueLimit: MAX_WAITING,
      connectTimeout: timeoutMs,
      keepAliveInitialDelay: MIN_IDLE_MS,
      trace: false,
    });
    // `wait_timeout` frees the locks of a transaction whose client has vanished or is frozen.
    const session = `set time_zone = '+00:00', transaction_isolation = 'READ-COMMITTED',
      innodb_lock_wait_timeout = ${Math.ceil(timeoutMs / 1000)},
      wait_timeout = ${Math.ceil(idleTimeout / 1000) + 5}`;
    this.#pool.on('connection', (opened) => {
      const connection = opened as Connection;
      connection.query(session, (error) => error && connection.stream.destroy(error));
      connection.stream.once('close', () => this.#idle.delete(connection));
    });
  }

  /** Until this has succeeded only `work` gets connections, and it has no deadline. */
  async migrating(work: () => Promise<void>): Promise<void> {
    await this.#migration.run(true, work);
    this.#migrated = true;
    this.#migration.disable();
  }

  getConnection(callback: (error: unknown, connection: MysqlPoolConnection) => void): void {
    this.#acquire().then(
      (connection) => callback(undefined, connection),
      (error) => callback(error, undefined as never),
    );
  }

  end(callback: (error: unknown) => void): void {
    // Nothing is left to lose by now, so a server that is away is no error.
    this.#pool.end(() => callback(undefined));
  }

  #acquire(): Promise<MysqlPoolConnection> {
    if (!this.#migrated && !this.#migration.getStore()) {
      return Promise.reject(Object.assign(new Error('not migrated yet'), { fatal: true }));
    }
    return new Promise((resolve, reject) => {
      let held: Connection | undefined;
      let expired = false;
      const expire = (): void => {
        expired = true;
        const error = this.#outage(new Error(`MySQL did not answer within ${this.#timeoutMs} ms`));
        reject(error);
        held?.stream.destroy(error);
        // What silenced this connection has likely silenced the idle ones too.
        for (const idle of this.#idle) idle.stream.destroy(error);
      };
      const deadline = this.#migrated ? setTimeout(expire, this.#timeoutMs) : undefined;

      this.#pool.getConnection((error, pooled) => {
        if (error) {
          clearTimeout(deadline);
          return reject(this.#outage(error));
        }
        const connection = pooled as Connection;
        const release = (): void => {
          clearTimeout(deadline);
          if (!connection.stream.destroyed) this.#worked(connection);
          connection.release();
        };
        if (expired) return release();
        held = connection;
        this.#idle.delete(connection);
        resolve(lend(connection, release));
      });
    });
  }

  /** Marks the error as mysql2 marks a lost connection, and logs its cause once while it lasts. */
  #outage(error: Error): Error {
    const cause = messageOf(error);
    if (!this.#loggedCauses.has(cause)) this.#logger.warn({ cause }, 'MySQL is unavailable');
    this.#loggedCauses.add(cause);
    return Object.assign(error, { fatal: true });
  }

  #worked(connection: Connection): void {
    this.#idle.add(connection);
    if (this.#loggedCauses.size > 0) this.#logger.info('MySQL is available again');
    this.#loggedCauses.clear();
  }
}

function lend(connection: Connection, release: () => void): MysqlPoolConnection {
  const { config, threadId } = connection;
  const borrowed: MysqlPoolConnection = connection;
  return {
    config,
    threadId,
    release,
    connect: (callback) => borrowed.connect(callback),
    destroy: () => borrowed.destroy(),
    query: (sql, parameters, callback) => borrowed.query(sql, parameters, callback),
  };
}
