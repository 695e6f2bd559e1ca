/** Server errors that pass: a full disk, a shutdown, a lock, read-only, a kill or a deadline. */
const PASSING = new Set([1021, 1114, 1053, 1205, 1213, 1290, 1836, 1317, 3024, 4031]);

/** Whether trying again later may help. `fatal` is mysql2's mark on a lost connection. */
export function isOutage(error: unknown): boolean {
  const { fatal, errno } = Object(error);
  return fatal === true || PASSING.has(errno);
}

export function isDuplicateKey(error: unknown): boolean {
  return Object(error).code === 'ER_DUP_ENTRY';
}
