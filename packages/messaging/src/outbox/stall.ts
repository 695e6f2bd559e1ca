import { ALERT_LEASE_MS, type Alerter, STALL_REPEAT_MS } from '../monitoring/alert.ts';
import type { Sender } from './sender.ts';
import { readBacklog } from './store/reports.ts';
import { claimStallAlert, silenceStallAlert } from './store/stall.ts';

/** Alerts when the oldest message on its way is too old: once among all replicas, then hourly. */
export async function alertOnStall(
  { store, table }: Sender,
  stallAlertMs: number,
  alert: Alerter,
): Promise<void> {
  const { onTheirWay: count, oldestMs } = await readBacklog(store);
  // A stall ends well below the limit, or an age that hovers around it would alert each time.
  if (oldestMs < stallAlertMs / 2) await silenceStallAlert(store);
  if (oldestMs < stallAlertMs || !(await claimStallAlert(store, ALERT_LEASE_MS))) return;

  const messages = count === 1 ? '1 message is' : `${count} messages are`;
  const text = `Stall in ${table}: ${messages} still not handled, the oldest for ${Math.round(oldestMs / 1000)} s.`;
  await alert({ kind: 'stall', text, count }, (ms) => silenceStallAlert(store, ms));
  await silenceStallAlert(store, STALL_REPEAT_MS);
}
