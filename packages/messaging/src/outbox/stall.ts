import { ALERT_LEASE_MS, type Alerter, STALL_REPEAT_MS } from '../monitoring/alert.ts';
import type { Sender } from './sender.ts';
import { readBacklog } from './store/reports.ts';
import { claimStallAlert, sampleStalledRows, silenceStallAlert } from './store/stall.ts';
import { readWaits, waitsItsTurn } from './stored-waits.ts';

/** Alerts when the oldest message on its way is too old: once among all replicas, then hourly. */
export async function alertOnStall(
  sender: Sender,
  stallAlertMs: number,
  alert: Alerter,
): Promise<void> {
  const { store, table } = sender;
  const { onTheirWay: count, oldestMs } = await readBacklog(store);
  // A stall ends well below the limit, or an age that hovers around it would alert each time.
  if (oldestMs < stallAlertMs / 2) await silenceStallAlert(store);
  if (oldestMs < stallAlertMs || !(await claimStallAlert(store, ALERT_LEASE_MS))) return;

  const messages = count === 1 ? '1 message is' : `${count} messages are`;
  const sentences = [
    `Stall in ${table}: ${messages} still not handled, the oldest for ${Math.round(oldestMs / 1000)} s.`,
    await describeAwaited(sender, stallAlertMs),
    ...(await sender.broker.describeLeaderless()),
  ];
  const text = sentences.filter(Boolean).join(' ');
  await alert({ kind: 'stall', text, count }, (ms) => silenceStallAlert(store, ms));
  await silenceStallAlert(store, STALL_REPEAT_MS);
}

async function describeAwaited(
  { store, catalogue }: Sender,
  stallAlertMs: number,
): Promise<string> {
  const samples = catalogue.messages.map(({ type }) =>
    sampleStalledRows(store, type, stallAlertMs),
  );
  const awaited = (await Promise.all(samples))
    .flat()
    .flatMap((row) => readWaits(catalogue, row))
    .filter(({ wait }) => wait.state === 'awaiting' && !waitsItsTurn(wait));
  const names = new Set(awaited.map(({ to }) => to.subscriber));
  const hints = awaited
    .filter(({ wait }) => wait.registered)
    .map(
      ({ to: { type, subscriber } }) =>
        ` If ${subscriber} is gone for good, retire it: DELETE /admin/messages/subscribers/${type}/${subscriber}, or outbox.retire.`,
    );
  return names.size === 0
    ? ''
    : `Awaited: ${[...names].sort().join(', ')}.${[...new Set(hints)].join('')}`;
}
