import type { Kysely, Transaction } from 'kysely';
import { halves } from '../halves.ts';
import { isDatabaseOutage } from '../mysql/errors.ts';
import { ownTables } from '../mysql/own-tables.ts';
import { transact } from '../mysql/transaction.ts';
import { type Failure, handlerFailed, TOO_OLD } from './failure.ts';
import { findKnown, readHorizon, remember } from './rows.ts';

export interface Candidate {
  messageId: string;
  timestamp: number | undefined;
  force: boolean;
}

export interface Handler<DB, Item> {
  db: Kysely<DB>;
  subscriber: string;
  run(trx: Transaction<DB>, batch: Item[]): Promise<void>;
}

export type Result = 'handled' | 'duplicate' | Failure;

/**
 * Gives each message of the batch its effect once, in as few transactions as possible. A batch
 * that fails is split until the guilty message stands alone. An outage is nobody's fault, and
 * is thrown.
 */
export async function handleOnce<DB, Item extends Candidate>(
  handler: Handler<DB, Item>,
  batch: Item[],
): Promise<[Item, Result][]> {
  if (batch.length === 0) return [];
  const result = await attempt(handler, batch);
  if (result === 'handled' || batch.length === 1) return batch.map((item) => [item, result]);

  if (result === 'duplicate') {
    const ids = batch.map((item) => item.messageId);
    const known = await findKnown(ownTables(handler.db), handler.subscriber, ids);
    const { fresh = [], duplicates = [] } = Object.groupBy(batch, (item) =>
      known.has(item.messageId) ? 'duplicates' : 'fresh',
    );
    // With none known, the batch holds two copies of a new message, and splitting parts them.
    if (duplicates.length > 0) {
      const absorbed = duplicates.map((item): [Item, Result] => [item, 'duplicate']);
      return [...absorbed, ...(await handleOnce(handler, fresh))];
    }
  }
  const [first, second] = halves(batch);
  return [...(await handleOnce(handler, first)), ...(await handleOnce(handler, second))];
}

class Rollback extends Error {
  readonly result: Result;

  constructor(result: Result) {
    super();
    this.result = result;
  }
}

/** The inbox rows and the effects commit together, or not at all. */
async function attempt<DB, Item extends Candidate>(
  { db, subscriber, run }: Handler<DB, Item>,
  batch: Item[],
): Promise<Result> {
  try {
    await transact(db, async (trx) => {
      if (!(await remember(ownTables(trx), subscriber, batch))) throw new Rollback('duplicate');
      // Read after the insert: had clean-up deleted one of these rows, the horizon has moved too.
      const horizon = await readHorizon(ownTables(trx), subscriber);
      if (batch.some((item) => isTooOld(item, horizon))) throw new Rollback(TOO_OLD);
      try {
        await run(trx, batch);
      } catch (error) {
        throw isDatabaseOutage(error) ? error : new Rollback(handlerFailed(error));
      }
    });
    return 'handled';
  } catch (error) {
    if (error instanceof Rollback) return error.result;
    throw error;
  }
}

function isTooOld({ timestamp, force }: Candidate, horizon: number): boolean {
  return !force && timestamp !== undefined && timestamp <= horizon;
}
