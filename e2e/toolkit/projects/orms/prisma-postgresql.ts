import { PrismaPg } from '@prisma/adapter-pg';
import { fromPrisma } from '@waybill/messaging/prisma';
import type { App } from './app.ts';
import { type Prisma, PrismaClient } from './generated/postgresql/client.ts';

export type Db = PrismaClient;
export type Trx = Prisma.TransactionClient;

export function open(url: string): App<Trx> {
  const transactionOptions = { maxWait: 60_000, timeout: 60_000 };
  const client = new PrismaClient({
    adapter: new PrismaPg({ connectionString: url }),
    transactionOptions,
  });
  return {
    db: fromPrisma(client, { provider: 'postgresql' }),
    transaction: (work) => client.$transaction(work),
    nest: (trx, work) => trx.$transaction(work),
    addNote: (trx, text) => trx.note.create({ data: { text } }),
    notes: () => client.note.findMany(),
    increment: (trx, id) => trx.counter.update({ where: { id }, data: { n: { increment: 1 } } }),
    close: () => client.$disconnect(),
  };
}
