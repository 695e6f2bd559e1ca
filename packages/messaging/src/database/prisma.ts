import type { Adapter } from './adapter.ts';
import { kindOf } from './errors.ts';

interface Executor {
  $queryRawUnsafe(sql: string, ...values: unknown[]): PromiseLike<unknown>;
  $executeRawUnsafe(sql: string, ...values: unknown[]): PromiseLike<number>;
}

interface Prisma<Trx> extends Executor {
  $transaction<Result>(
    work: (trx: Trx) => Promise<Result>,
    options?: { isolationLevel?: 'ReadCommitted'; timeout?: number },
  ): Promise<Result>;
}

/** Makes it a type error to pass the Prisma client where a transaction is needed. */
type NotTheClient = { $connect?: never };

/** Lets a Prisma client be given as `db`. */
export function fromPrisma<Trx extends Executor>(
  client: Prisma<Trx>,
  options: { provider: 'mysql' | 'postgresql' },
): Adapter<Trx & NotTheClient> {
  if (options?.provider !== 'mysql' && options?.provider !== 'postgresql') {
    throw new TypeError('fromPrisma: provider must be mysql or postgresql');
  }
  return {
    server: options.provider,
    transaction: (work, isolation) =>
      client.$transaction(
        (trx) => work(trx).catch((error) => throwIfLost(trx).then(() => Promise.reject(error))),
        // Only the toolkit's own transactions ask for an isolation level. They get an hour, because
        // they include its migrations, which Prisma's default timeout of 5 s would cut off.
        isolation && { isolationLevel: 'ReadCommitted', timeout: 3_600_000 },
      ),

    async execute({ sql, parameters }, trx) {
      const executor = trx ?? client;
      if (/^\s*select/.test(sql)) {
        return { rows: (await executor.$queryRawUnsafe(sql, ...parameters)) as unknown[] };
      }
      const count = await executor.$executeRawUnsafe(sql, ...parameters);
      return { rows: [], numAffectedRows: BigInt(count) };
    },
  };
}

/**
 * Prisma hides a rollback that fails, so a lost connection would look like the work's own fault.
 */
async function throwIfLost(trx: Executor): Promise<void> {
  try {
    await trx.$queryRawUnsafe('select 1');
  } catch (error) {
    if (kindOf(error) !== 'aborted' && kindOf(error) !== 'timeout') throw error;
  }
}
