const DAY_SECONDS = 86_400;

export const defaults = {
  sweepCron: '*/5 * * * * *',
  cleanupCron: '0 * * * * *',
  receiptTimeoutMs: 30_000,
  maxResends: 5,
  retryAttempts: 3,
  retryDelayMs: 2000,
  stallAlertMs: 300_000,
  retentionSeconds: 7 * DAY_SECONDS,
  incidentRetentionSeconds: 90 * DAY_SECONDS,
};
