import { TOO_OLD } from '../protocol/failure.ts';
import { Rejected } from './rejected.ts';
import type { InboxStore } from './store/store.ts';
import type { Parsed } from './subscriber.ts';

/**
 * The horizon is the newest timestamp that the inbox has forgotten. Call this after inserting the
 * rows. The clean-up moves the horizon before it deletes a row, so if an insert has succeeded only
 * because an earlier copy's row was deleted, this read sees the horizon that covers it.
 */
export async function refuseForgotten(
  store: InboxStore,
  trx: unknown,
  batch: Parsed[],
): Promise<void> {
  const horizon = await store.readHorizon(trx);
  const tooOld = batch.filter(
    ({ timestamp, delivery }) =>
      timestamp !== undefined && timestamp <= horizon && !delivery.headers.force,
  );
  if (tooOld.length > 0) throw new Rejected(new Map(tooOld.map((one) => [one, TOO_OLD])));
}
