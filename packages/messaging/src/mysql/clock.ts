import { type Kysely, type RawBuilder, sql } from 'kysely';

/**
 * Unix milliseconds on the database's clock, which all replicas share. The toolkit's tables keep
 * times as such numbers, so that no time zone of a session or a driver can shift them.
 */
export const NOW = sql<number>`(timestampdiff(microsecond, '1970-01-01', utc_timestamp(3)) div 1000)`;

export function fromNow(ms: number | RawBuilder<number>): RawBuilder<number> {
  return sql`(${NOW} + ${ms})`;
}

export async function readClock<DB>(db: Kysely<DB>): Promise<number> {
  const { rows } = await sql<{ now: number }>`select ${NOW} as now`.execute(db);
  return Number(rows[0]?.now);
}

export function toIso(ms: number): string {
  return new Date(ms).toISOString();
}

/** How long a replica keeps the rows it claimed. With a sweep every 5 s, a dead one's move in 9. */
export const LEASE_MS = 4000;
