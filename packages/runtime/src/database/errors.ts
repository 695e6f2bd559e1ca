/** Server errors that pass: shutting down, a lock wait, a deadlock, read-only, idle too long. */
const PASSING = new Set([1053, 1205, 1213, 1290, 1836, 4031]);

/** Whether trying again later may help. `fatal` is mysql2's mark on a lost connection. */
export function isOutage(error: unknown): boolean {
  const { fatal, errno } = Object(error);
  return fatal === true || PASSING.has(errno);
}

export function isDuplicateKey(error: unknown): boolean {
  return Object(error).code === 'ER_DUP_ENTRY';
}
