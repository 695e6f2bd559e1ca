import type { Kysely, Transaction } from 'kysely';
import { halves } from '../halves.ts';
import { isDatabaseOutage } from '../mysql/errors.ts';
import { ownTables } from '../mysql/own-tables.ts';
import { transact } from '../mysql/transaction.ts';
import { type Failure, handlerFailed, TOO_OLD } from './failure.ts';
import { findKnown, readHorizon, remember } from './rows.ts';
import type { InboxTables } from './tables.ts';

export interface Candidate {
  messageId: string;
  timestamp: number | undefined;
  force: boolean;
}

export interface Handler<DB, Item> {
  db: Kysely<DB>;
  subscriber: string;
  run(
    trx: Transaction<DB>,
    batch: Item[],
    fail: (item: Item, error: unknown) => void,
  ): Promise<void>;
}

type Result = 'handled' | 'duplicate' | Failure;

/**
 * Gives each message of the batch its effect once, in as few transactions as possible. A batch
 * that fails is tried again without the guilty messages or, if nobody can tell which those are,
 * in halves. An outage is nobody's fault, and is thrown.
 */
export async function handleOnce<DB, Item extends Candidate>(
  handler: Handler<DB, Item>,
  batch: Item[],
): Promise<[Item, Result][]> {
  if (batch.length === 0) return [];
  const decided = await attempt(handler, batch);
  const results = [...decided];
  const rest = decided.size > 0 ? [batch.filter((item) => !decided.has(item))] : halves(batch);
  for (const part of rest) results.push(...(await handleOnce(handler, part)));
  return results;
}

const ROLLBACK = new Error('rollback');

/** The inbox rows and the effects commit together, or not at all. Answers what that decided. */
async function attempt<DB, Item extends Candidate>(
  { db, subscriber, run }: Handler<DB, Item>,
  batch: Item[],
): Promise<Map<Item, Result>> {
  const decided = new Map<Item, Result>();
  const rollBack = (guilty: Item[], result: Result): never => {
    for (const item of guilty) decided.set(item, result);
    throw ROLLBACK;
  };
  const alone = batch.length === 1;
  const failureOf = (error: unknown): Failure => {
    if (isDatabaseOutage(error)) throw error;
    return handlerFailed(error);
  };

  try {
    await transact(db, async (trx) => {
      decided.clear(); // a deadlock runs this again
      const inbox = ownTables<InboxTables, DB>(trx);
      if (!(await remember(inbox, subscriber, batch))) {
        rollBack(alone ? batch : await findKnown(inbox, subscriber, batch), 'duplicate');
      }
      // Read after the insert: had clean-up deleted one of these rows, the horizon has moved too.
      const horizon = await readHorizon(inbox, subscriber);
      const tooOld = batch.filter((item) => isTooOld(item, horizon));
      if (tooOld.length > 0) rollBack(tooOld, TOO_OLD);

      try {
        await run(trx, batch, (item, error) => decided.set(item, failureOf(error)));
      } catch (error) {
        // Only a message that stands alone is known to be the cause.
        rollBack(alone ? batch : [], failureOf(error));
      }
      if (decided.size > 0) throw ROLLBACK;
    });
    return new Map(batch.map((item) => [item, 'handled']));
  } catch (error) {
    if (error === ROLLBACK) return decided;
    throw error;
  }
}

function isTooOld({ timestamp, force }: Candidate, horizon: number): boolean {
  return !force && timestamp !== undefined && timestamp <= horizon;
}
