import type { Logger } from './background/logger.ts';

/** A call for a person. It never holds a message's content. */
export interface Alert {
  kind: 'incidents' | 'stall';
  /** The whole alert, in words. */
  text: string;
  /** How many incidents opened, or how many messages are on their way. */
  count: number;
}

/** Rejects if the alert was not taken, and is then called again at the next sweep. */
export type SendAlert = (alert: Alert) => Promise<void>;

/** How long one replica may take to send an alert before another one tries. */
export const ALERT_LEASE_MS = 15_000;

export function logAlerts(logger: Logger): SendAlert {
  return async ({ text, ...alert }) => logger.error({ alert }, text);
}
