import type { Addresses } from '@waybill/infra';
import type { Kill } from '../kills.ts';
import { contenders } from './contenders.ts';
import { makeStream } from './stream.ts';
import { type Effects, runTrial } from './trial.ts';

export interface DeduplicationRow extends Effects {
  kills: number;
  'messages/s': number;
  'bytes/order': number;
}

/** Feeds each kind of subscriber the same stream twice: under kills, and then against the clock. */
export async function compareSubscribers(
  servers: Addresses,
  orders: number,
  schedule: Kill[],
): Promise<Record<string, DeduplicationRow>> {
  const stream = makeStream(orders);
  // Side by side, since what an aimed kill does is not a matter of timing.
  const killed = await Promise.all(
    Object.keys(contenders).map(async (contender) => ({
      contender,
      ...(await runTrial(servers, { contender, orders, stream, schedule })),
    })),
  );

  const table: Record<string, DeduplicationRow> = {};
  for (const { contender, kills, effects } of killed) {
    const calm = await runTrial(servers, { contender, orders, stream, schedule: [] });
    table[contender] = {
      kills,
      ...effects,
      'messages/s': Math.round((stream.length / calm.elapsedMs) * 1000),
      'bytes/order': Number((calm.storedBytes / orders).toFixed(1)),
    };
  }
  return table;
}
