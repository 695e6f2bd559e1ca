import type { Adapter } from './adapter.ts';

interface Prisma {
  $queryRawUnsafe(sql: string, ...values: unknown[]): PromiseLike<unknown>;
  $executeRawUnsafe(sql: string, ...values: unknown[]): PromiseLike<number>;
  $transaction<Result>(
    work: (trx: never) => Promise<Result>,
    options?: { isolationLevel?: 'ReadCommitted' },
  ): Promise<Result>;
}

/** What Prisma calls `Prisma.TransactionClient`. */
type TransactionOf<Client> = Omit<Client, '$connect' | '$disconnect' | '$on' | '$use' | '$extends'>;

/** Lets a Prisma client be given as `db`. */
export function fromPrisma<Client extends Prisma>(
  client: Client,
  options: { provider: 'mysql' | 'postgresql' },
): Adapter<TransactionOf<Client>> {
  if (options?.provider !== 'mysql' && options?.provider !== 'postgresql') {
    throw new TypeError('fromPrisma: provider must be mysql or postgresql');
  }
  return {
    server: options.provider,
    transaction: (work, isolation) =>
      client.$transaction(work, isolation && { isolationLevel: 'ReadCommitted' }),

    async execute({ sql, parameters }, trx = client) {
      if (/^\s*select/.test(sql)) {
        return { rows: (await trx.$queryRawUnsafe(sql, ...parameters)) as unknown[] };
      }
      return { rows: [], numAffectedRows: BigInt(await trx.$executeRawUnsafe(sql, ...parameters)) };
    },
  };
}
