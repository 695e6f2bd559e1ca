import { sql } from 'kysely';
import { readClock, toIso } from '../mysql/clock.ts';
import type { Sender } from './sender.ts';
import { STATUS } from './tables.ts';

/**
 * Reads the index entries of the rows completed in that time, however many older ones there are.
 * The last step is still under way.
 */
export async function readThroughput(
  { db, table }: Sender,
  steps: number,
  stepMs: number,
): Promise<{ time: string; completed: number }[]> {
  const start = (Math.floor((await readClock(db)) / stepMs) - steps + 1) * stepMs;
  const { rows } = await sql<{ step: number; completed: number }>`
    select (due_at - ${start}) div ${stepMs} as step, count(*) as completed
    from ${sql.table(table)} force index (by_status)
    where status = ${STATUS.completed} and due_at >= ${start}
    group by step`.execute(db);
  const completed = new Map(rows.map((row) => [row.step, row.completed]));
  return Array.from({ length: steps }, (_, step) => ({
    time: toIso(start + step * stepMs),
    completed: completed.get(step) ?? 0,
  }));
}
