import { fromDrizzle } from '@waybill/messaging/drizzle';
import { eq, sql } from 'drizzle-orm';
import { int, mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { drizzle, type MySql2Database } from 'drizzle-orm/mysql2';
import { createPool } from 'mysql2/promise';
import type { App } from './app.ts';

export const note = mysqlTable('note', { text: varchar({ length: 100 }).primaryKey() });
const counter = mysqlTable('counter', { id: int().primaryKey(), n: int().notNull() });
const schema = { note, counter };

export type Db = MySql2Database<typeof schema>;
export type Trx = Parameters<Parameters<Db['transaction']>[0]>[0];

export function open(url: string): App<Trx> {
  const pool = createPool(url);
  const db = drizzle(pool, { schema, mode: 'default' });
  return {
    db: fromDrizzle(db),
    transaction: (work) => db.transaction(work),
    nest: (trx, work) => trx.transaction(work),
    addNote: (trx, text) => trx.insert(note).values({ text }),
    notes: () => db.query.note.findMany(),
    increment: (trx, id) => trx.update(counter).set({ n: sql`n + 1` }).where(eq(counter.id, id)),
    close: () => pool.end(),
  };
}
