import { fromDrizzle } from '@waybill/messaging/drizzle';
import { eq, sql } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import { integer, pgTable, varchar } from 'drizzle-orm/pg-core';
import pg from 'pg';
import type { App } from './app.ts';

export const note = pgTable('note', { text: varchar({ length: 100 }).primaryKey() });
const counter = pgTable('counter', { id: integer().primaryKey(), n: integer().notNull() });
const schema = { note, counter };

export type Db = NodePgDatabase<typeof schema>;
export type Trx = Parameters<Parameters<Db['transaction']>[0]>[0];

export function open(url: string): App<Trx> {
  const pool = new pg.Pool({ connectionString: url });
  // Without these listeners, pg ends the process when a connection is lost.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = drizzle(pool, { schema });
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
