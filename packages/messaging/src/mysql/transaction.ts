import type { Kysely, Transaction } from 'kysely';
import { isDeadlock } from './errors.ts';

const DEADLOCK_RUNS = 5;

const hooksByTransaction = new WeakMap<object, (() => void)[]>();

/** What to call after this transaction commits; undefined unless `transact` began it. */
export function afterCommit<DB>(trx: Transaction<DB>): (() => void)[] | undefined {
  return hooksByTransaction.get(trx);
}

/** Runs the work in a transaction, and again if MySQL picks it as a deadlock's victim. */
export async function transact<DB, Result>(
  db: Kysely<DB>,
  work: (trx: Transaction<DB>) => Promise<Result>,
  isolation?: 'read committed',
): Promise<Result> {
  const begin = isolation ? db.transaction().setIsolationLevel(isolation) : db.transaction();
  for (let run = 1; ; run++) {
    const hooks: (() => void)[] = [];
    try {
      const result = await begin.execute((trx) => {
        hooksByTransaction.set(trx, hooks);
        return work(trx);
      });
      for (const hook of hooks) hook();
      return result;
    } catch (error) {
      if (!isDeadlock(error) || run === DEADLOCK_RUNS) throw error;
    }
  }
}

/**
 * For work that locks rows by a range or by keys that may be absent. Under REPEATABLE READ that
 * would also lock the gaps between them, and block every insert.
 */
export function transactWithoutGapLocks<DB, Result>(
  db: Kysely<DB>,
  work: (trx: Transaction<DB>) => Promise<Result>,
): Promise<Result> {
  return transact(db, work, 'read committed');
}
