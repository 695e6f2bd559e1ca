import { randomFillSync } from 'node:crypto';
import { v7 as uuid } from 'uuid';

// Asking for random bytes costs more than all the rest of an id, so one call serves 256 ids.
const pool = new Uint8Array(16 * 256);
let used = pool.length;
let [msecs, seq] = [0, 0];

/** A UUID of version 7. Those of one process only ever rise, also when its clock is set back. */
export function timeOrderedId(): string {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  const random = pool.subarray(used, used + 16);
  used += 16;
  const now = Date.now();
  [msecs, seq] = now > msecs ? [now, Math.floor(Math.random() * 2 ** 30)] : [msecs, seq + 1];
  return uuid({ msecs, seq, random });
}
