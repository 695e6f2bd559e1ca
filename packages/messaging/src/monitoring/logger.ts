type Log = (fields: object, message: string) => void;

/** The part of pino's interface that the toolkit uses. */
export interface Logger {
  debug: Log;
  info: Log;
  warn: Log;
  error: Log;
}
