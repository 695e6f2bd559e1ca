import { type Kysely, type RawBuilder, sql } from 'kysely';
import { transactWithoutGapLocks } from './transaction.ts';

/**
 * Deletes rows that a plain read has picked. It goes by the primary key even where a scan would be
 * cheaper, since a scan also locks, and waits for, the rows that the work is busy with.
 */
export async function deleteByKey<DB>(
  db: Kysely<DB>,
  table: string,
  where: RawBuilder<unknown>,
): Promise<void> {
  const statement = sql`delete old from ${sql.table(table)} old force index (primary) where ${where}`;
  await transactWithoutGapLocks(db, (trx) => statement.execute(trx));
}
