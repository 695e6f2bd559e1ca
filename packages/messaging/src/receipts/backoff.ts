import { type RawBuilder, sql } from 'kysely';

export const LONGEST_WAIT_MS = 3_600_000;

/** How long to wait for a receipt: the timeout, doubled with each try, up to an hour. */
export function backoffMs(timeoutMs: number, tries: number): number {
  return Math.min(timeoutMs * 2 ** tries, Math.max(timeoutMs, LONGEST_WAIT_MS));
}

/** The same, with the tries in a column. */
export function backoffSql(timeoutMs: number, column: string): RawBuilder<number> {
  const longestMs = Math.max(timeoutMs, LONGEST_WAIT_MS);
  return sql`least(${timeoutMs} * pow(2, least(${sql.ref(column)}, 32)), ${longestMs})`;
}
