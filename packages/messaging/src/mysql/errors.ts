const DUPLICATE_KEY = 1062;
const DEADLOCK = 1213;

const OUTAGES = new Set([
  DEADLOCK, // one that came back every time
  1021, // disk full
  1040, // too many connections
  1044, // database refused
  1045, // password refused
  1049, // no such database
  1053, // shutting down
  1114, // table full
  1205, // lock wait ran out
  1290, // read-only, as during a failover
  1317, // statement killed
  1836, // read-only
  3024, // statement's deadline ran out
  4031, // disconnected for being idle
]);

interface DriverError {
  errno?: number;
  /** mysql2's mark on whatever cost the connection. Such an error may have no code at all. */
  fatal?: boolean;
}

function matches(error: unknown, test: (error: DriverError) => boolean): boolean {
  return error instanceof Error && (test(error as DriverError) || matches(error.cause, test));
}

export function isDuplicateKey(error: unknown): boolean {
  return matches(error, ({ errno }) => errno === DUPLICATE_KEY);
}

export function isDeadlock(error: unknown): boolean {
  return matches(error, ({ errno }) => errno === DEADLOCK);
}

/** Whether the database failed the work, rather than the work being wrong. */
export function isDatabaseOutage(error: unknown): boolean {
  return matches(error, ({ fatal, errno = 0 }) => fatal === true || OUTAGES.has(errno));
}
