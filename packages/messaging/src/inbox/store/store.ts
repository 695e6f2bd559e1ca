import { hash } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { atLeast, type Database } from '../../database/database.ts';
import { DatabaseUnavailable, isDuplicateKey, kindOf } from '../../database/errors.ts';
import { describeThrown } from '../../protocol/failure.ts';
import type { Subscription } from '../../protocol/receipt.ts';
import type { InboxTables } from './tables.ts';

const CLEANUP_BATCH = 500;

export interface InboxEntry {
  id: string;
  timestamp?: number;
  /** The key of its row in place of `id`, if a message of another type has the same id. */
  secondKey?: string;
}

export class AlreadyInInbox extends Error {}

/** Every statement of one subscription's inbox. */
export class InboxStore {
  readonly db: Database<InboxTables>;
  readonly #subscriber: string;
  readonly #type: string;

  constructor(db: Database<InboxTables>, { subscriber, type }: Subscription) {
    this.db = db;
    this.#subscriber = subscriber;
    this.#type = type;
  }

  /**
   * Throws `AlreadyInInbox` if any of them is there. It is a plain insert, because `insert ignore`
   * would hide other errors along with the duplicate key.
   */
  async insertRows(trx: unknown, entries: InboxEntry[]): Promise<void> {
    const query = this.db.in(trx);
    const rows = entries.map(({ id, secondKey, timestamp = null }) => ({
      subscriber: this.#subscriber,
      message_id: secondKey ?? id,
      type: this.#type,
      timestamp,
    }));
    try {
      await query.insertInto('inbox').values(rows).execute();
      for (const entry of entries) if (entry.secondKey) await this.#keepFirstRow(query, entry);
    } catch (error) {
      if (isDuplicateKey(error) || error instanceof AlreadyInInbox) throw new AlreadyInInbox();
      throwAsOutage(error);
    }
  }

  async readHorizon(trx: unknown): Promise<number> {
    const row = await this.db
      .in(trx)
      .selectFrom('inbox_horizon')
      .select('timestamp')
      .where('subscriber', '=', this.#subscriber)
      .executeTakeFirst()
      .catch(throwAsOutage);
    return row?.timestamp ?? -1;
  }

  /**
   * The entries that the inbox doesn't have, each id once. It sets `secondKey` on one whose id a
   * message of another type has taken, so that the next insert succeeds.
   */
  async withoutDuplicates<Entry extends InboxEntry>(entries: Entry[]): Promise<Entry[]> {
    // No id holds U+FFFD, so a second key is never some other message's id.
    const secondKeyOf = (id: string): string => `\uFFFD${hash('sha256', `${this.#type} ${id}`)}`;
    const keys = entries.flatMap(({ id }) => [id, secondKeyOf(id)]);
    const rows = await this.db.query
      .selectFrom('inbox')
      .select(['message_id', 'type'])
      .where('subscriber', '=', this.#subscriber)
      .where('message_id', 'in', keys)
      .execute()
      .catch(throwAsOutage);
    const typesByKey = new Map(rows.map((row) => [row.message_id, row.type ?? this.#type]));

    return entries.filter((entry) => {
      const [firstType, secondKey] = [typesByKey.get(entry.id), secondKeyOf(entry.id)];
      if (firstType === this.#type || typesByKey.has(secondKey)) return false;
      entry.secondKey = firstType === undefined ? undefined : secondKey;
      typesByKey.set(entry.secondKey ?? entry.id, this.#type);
      return true;
    });
  }

  /** Changes nothing, but fails while the database is away or read-only. */
  probeWrite(): Promise<unknown> {
    return this.db.query.deleteFrom('inbox').where('subscriber', '=', '').execute();
  }

  /** Deletes one batch of old rows. The horizon moves first, so no copy slips through between. */
  async deleteOldRows(retentionSeconds: number): Promise<number> {
    const { db } = this;
    const subscriber = this.#subscriber;
    const rows = await db.query
      .selectFrom('inbox')
      .select(['message_id', 'timestamp'])
      .where('subscriber', '=', subscriber)
      .where('timestamp', '<', Math.floor((await db.readClock()) / 1000 - retentionSeconds))
      .orderBy('timestamp')
      .limit(CLEANUP_BATCH)
      .execute();
    const timestamp = rows.at(-1)?.timestamp;
    if (typeof timestamp !== 'number') return 0;

    const horizon = db.query.insertInto('inbox_horizon').values({ subscriber, timestamp });
    const raised = { timestamp: atLeast(sql.ref('inbox_horizon.timestamp'), timestamp) };
    await db.dialect.upsert(horizon, ['subscriber'], raised).execute();
    const ids = sql.join(rows.map((row) => row.message_id));
    await db.deleteByKey(
      'inbox',
      sql`subscriber = ${subscriber} and message_id in (${ids}) and timestamp <= ${timestamp}`,
    );
    return rows.length;
  }

  /**
   * Keeps the row of the other type that has this id for as long as this entry's own row. Without
   * it, a copy could insert the plain id, and would take effect again.
   */
  async #keepFirstRow(query: Kysely<InboxTables>, { id, timestamp }: InboxEntry): Promise<void> {
    const isFirst = sql<boolean>`subscriber = ${this.#subscriber} and message_id = ${id}`;
    const [first] = await this.db.forUpdate(
      query.selectFrom('inbox').select('type').where(isFirst),
    );
    if (!first || first.type === this.#type) throw new AlreadyInInbox(); // It was just cleaned up.
    const kept = timestamp === undefined ? null : atLeast(sql.ref('timestamp'), timestamp);
    await query.updateTable('inbox').set({ timestamp: kept }).where(isFirst).execute();
  }
}

/** A failure of the inbox's own statement is not the handler's, and uses up no retry. */
function throwAsOutage(cause: unknown): never {
  throw kindOf(cause) ? cause : new DatabaseUnavailable(describeThrown(cause), { cause });
}
