type Log = (fields: object, message: string) => void;

/** The part of pino's interface that the toolkit uses. */
export interface Logger {
  debug: Log;
  info: Log;
  warn: Log;
  error: Log;
}

/** Only an error's message is ever logged: mysql2's also carry the statement, with its values. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
