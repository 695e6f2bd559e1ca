import { sql, type UpdateObject } from 'kysely';
import { backoffSql, type Database, LEASE_MS } from '../../database/database.ts';
import { migrate } from '../../database/migrate.ts';
import { inBatches } from '../../parts/batches.ts';
import type { MessageStatus } from '../../protocol/message-status.ts';
import { migrationsOf, type OutboxRow, type OutboxTables, STATUS } from './tables.ts';

export const SEND_BATCH = 500;
const CLAIM_BATCH = 250;
const CLEANUP_BATCH = 500;

const ADDRESS = ['message_id', 'type', 'destination', 'subscribers'] as const;
const SENDABLE = [...ADDRESS, 'content', 'timestamp', 'traceparent'] as const;
const TRACKED = [...ADDRESS, 'status', 'created_at', 'sent_at'] as const;

export type Addressed = Pick<OutboxRow, (typeof ADDRESS)[number]>;
export type Sendable = Pick<OutboxRow, (typeof SENDABLE)[number]>;
export type Tracked = Pick<OutboxRow, (typeof TRACKED)[number]>;
export type NewRow = Sendable & Pick<OutboxRow, 'subject'>;
export type RowChange = Partial<OutboxRow> & { resends?: number };

/** Every statement by which an outbox's rows move from pending to deleted. */
export class OutboxStore {
  readonly db: Database<OutboxTables>;
  readonly table: 'outbox';
  readonly #types: string[];
  readonly #receiptTimeoutMs: number;

  /** Rows of other types than these are left to the replicas that know them. */
  constructor(db: Database<OutboxTables>, table: string, types: string[], timeoutMs: number) {
    this.db = db;
    this.table = table as 'outbox';
    this.#types = types;
    this.#receiptTimeoutMs = timeoutMs;
  }

  migrate(): Promise<void> {
    return migrate(this.db, this.table, migrationsOf(this.db.dialect, this.table));
  }

  /** A leased row is left alone by the sweeps, because the caller is about to send it. */
  async insertRows(trx: unknown, rows: NewRow[], leased: boolean): Promise<void> {
    const { db, table } = this;
    const pending = {
      status: STATUS.pending,
      retry_count: 0,
      created_at: db.now(),
      waiting_since: db.now(0, 'created_at'),
      due_at: db.now(leased ? LEASE_MS : 0, 'created_at'),
    };
    for (const batch of inBatches(rows, SEND_BATCH, (row) => row.content.length)) {
      const values = batch.map((row) => ({ ...row, ...pending }));
      await db.in(trx).insertInto(table).values(values).execute();
    }
  }

  /** Leases a batch of the rows with this status that were due at `now`. */
  async claimDue(status: MessageStatus, now: number, types = this.#types): Promise<Tracked[]> {
    const { db, table } = this;
    if (types.length === 0) return [];
    return db.claim(
      (query) =>
        query
          .selectFrom(table)
          .select(TRACKED)
          .where('status', '=', STATUS[status])
          .where('due_at', '<=', now)
          .where('type', 'in', types)
          .orderBy('due_at')
          .limit(CLAIM_BATCH),
      (query, rows) =>
        query
          .updateTable(table)
          .set({ due_at: db.now(LEASE_MS) })
          .where('message_id', 'in', idsOf(rows))
          .execute(),
    );
  }

  async claimPending(): Promise<string[]> {
    return idsOf(await this.claimDue('pending', await this.db.readClock()));
  }

  async readRows(ids: string[]): Promise<Sendable[]> {
    if (ids.length === 0) return [];
    const select = this.db.query.selectFrom(this.table).select(SENDABLE);
    return select.where('message_id', 'in', ids).orderBy('message_id').execute();
  }

  markSent(rows: Addressed[]): Promise<void> {
    const due_at = this.db.now(this.#receiptTimeoutMs);
    return this.#updatePending(rows, { status: STATUS.sent, sent_at: this.db.now(), due_at });
  }

  /** The rows stay pending, and are tried again after a pause that doubles each time. */
  markRefused(rows: Addressed[]): Promise<void> {
    return this.#updatePending(rows, {
      due_at: sql`${this.db.now()} + ${backoffSql(this.#receiptTimeoutMs, 'retry_count')}`,
      retry_count: sql`retry_count + 1`,
    });
  }

  /** Locks these rows, and writes what `change` answers for each. */
  changeRows(
    ids: string[],
    change: (row: Tracked, now: number) => RowChange | undefined,
  ): Promise<void> {
    const { db, table } = this;
    return db.ownTransaction(async (query) => {
      const select = query.selectFrom(table).select(TRACKED).select(db.now().as('now'));
      const rows = await db.forUpdate(select.where('message_id', 'in', ids).orderBy('message_id'));
      // Messages that travel together change alike, so a few statements serve them all.
      for (const [json, alike] of Map.groupBy(rows, (row) =>
        JSON.stringify(change(row, row.now)),
      )) {
        if (json === undefined) continue;
        const { resends = 0, ...columns }: RowChange = JSON.parse(json);
        await query
          .updateTable(table)
          .set({ ...columns, retry_count: sql`retry_count + ${sql.lit(resends)}` })
          .where('message_id', 'in', idsOf(alike))
          .execute();
      }
    });
  }

  /** Deletes one batch of the rows that finished with this status long enough ago. */
  async deleteFinished(status: MessageStatus, retentionSeconds: number): Promise<number> {
    const { db, table } = this;
    const isExpired = sql<boolean>`status = ${STATUS[status]}
      and due_at < ${db.now(-retentionSeconds * 1000)}`;
    const select = db.query.selectFrom(table).select('message_id').where(isExpired);
    const ids = idsOf(await select.orderBy('due_at').limit(CLEANUP_BATCH).execute());
    if (ids.length === 0) return 0;
    // It is asked again, because a discarded message may just have been reopened.
    await db.deleteByKey(table, sql`message_id in (${sql.join(ids)}) and ${isExpired}`);
    return ids.length;
  }

  /** Leases the stall alert. False if another replica has it, or has sent it lately. */
  async claimStallAlert(leaseMs: number): Promise<boolean> {
    const update = this.db.query
      .updateTable(`${this.table}_stall`)
      .set({ quiet_until: this.db.now(leaseMs) })
      .where('quiet_until', '<=', this.db.now());
    return (await update.executeTakeFirstOrThrow()).numUpdatedRows === 1n;
  }

  /** With no time, the next stall is reported at once. */
  async silenceStallAlert(forMs?: number): Promise<void> {
    await this.db.query
      .updateTable(`${this.table}_stall`)
      .set({ quiet_until: forMs === undefined ? 0 : this.db.now(forMs) })
      .$if(forMs === undefined, (update) => update.where('quiet_until', '>', 0))
      .execute();
  }

  /** Only while pending: a receipt can overtake its confirm, and `completed` must stay. */
  async #updatePending(
    rows: Addressed[],
    change: UpdateObject<OutboxTables, 'outbox'>,
  ): Promise<void> {
    if (rows.length === 0) return;
    const update = this.db.query.updateTable(this.table).set(change);
    await update.where('message_id', 'in', idsOf(rows)).where('sent_at', 'is', null).execute();
  }
}

export function idsOf(rows: { message_id: string }[]): string[] {
  return rows.map((row) => row.message_id);
}
