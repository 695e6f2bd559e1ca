import { AsyncLocalStorage } from 'node:async_hooks';
import { DatabaseUnavailable, describeThrown } from '@waybill/messaging/internal';
import type { MysqlPool } from 'kysely';
import type { Logger } from 'pino';

export interface GuardedPool extends MysqlPool {
  /** Until this has succeeded, only `work` gets connections. */
  migrating(work: () => Promise<void>): Promise<void>;
}

/** Keeps requests off the tables until they are migrated, and logs each outage once. */
export function guardPool(pool: MysqlPool, logger: Logger): GuardedPool {
  const migration = new AsyncLocalStorage<true>();
  const loggedCauses = new Set<string>();
  let isMigrated = false;

  const log = (error: unknown): void => {
    if (error) {
      const cause = describeThrown(error);
      if (!loggedCauses.has(cause)) logger.warn({ cause }, 'MySQL is unavailable');
      loggedCauses.add(cause);
    } else if (loggedCauses.size > 0) {
      logger.info('MySQL is available again');
      loggedCauses.clear();
    }
  };

  return {
    end: (callback) => pool.end(callback),

    getConnection(callback) {
      if (!isMigrated && !migration.getStore()) {
        return callback(new DatabaseUnavailable('not migrated yet'), undefined as never);
      }
      pool.getConnection((error, connection) => {
        log(error);
        callback(error, connection);
      });
    },

    async migrating(work) {
      await migration.run(true, work);
      isMigrated = true;
      migration.disable();
    },
  };
}
