import type { Envelope } from '../broker/envelope.ts';
import { senderReceiptQueue, TO_DEAD_LETTERS, toQueue } from '../broker/topology.ts';
import type { Outcome } from '../broker/transport.ts';
import type { Environment } from '../parts/environment.ts';
import { drain } from '../parts/job.ts';
import { LONGEST_WAIT_MS } from '../protocol/backoff.ts';
import type { Subscription } from '../protocol/receipt.ts';
import { onRemedy, overdueAt, type Remedy, remedyFor } from '../protocol/waits.ts';
import { envelopeOf } from './publish.ts';
import type { Sender } from './sender.ts';
import { idsOf, type Tracked } from './store/store.ts';
import { type Awaited, changeOf, readWaits } from './stored-waits.ts';
import { type Survey, surveyQueues } from './survey-queues.ts';

interface Planned {
  to: Subscription;
  remedy: Remedy;
}

/** Looks at every message whose receipt is overdue, and sends again what must have been lost. */
export async function resendOverdue(sender: Sender, stop: AbortSignal): Promise<void> {
  const { store, catalogue, broker } = sender;
  const survey = await surveyQueues(
    sender,
    () => store.db.readClock(),
    catalogue.subscriptions,
    catalogue.messages.map((message) => senderReceiptQueue(message).name),
  );
  if (!survey) return;
  // A type whose receipts wait to be read is left alone, and holds up no other.
  const types = catalogue.messages
    .filter((message) => survey.emptyQueues.has(senderReceiptQueue(message).name))
    .map(({ type }) => type);
  for (const status of ['sent', 'failed'] as const) {
    await drain(stop, async () => {
      const rows = broker.canPublish ? await store.claimDue(status, survey.now, types) : [];
      if (rows.length === 0) return 0;
      await recordRemedies(sender, rows, await sendRemedies(sender, rows, survey));
      return rows.length;
    });
  }
}

/** Answers the remedies that the broker has heard of, by message id. */
async function sendRemedies(
  sender: Sender,
  rows: Tracked[],
  survey: Survey,
): Promise<Map<string, Planned[]>> {
  const plans = new Map(rows.map((row) => [row.message_id, planRemedies(sender, row, survey)]));
  const lost = idsOf(rows).filter((id) => plans.get(id)?.length);
  // The likeliest cause of a loss is a queue or a binding that is gone.
  if (lost.length > 0) await sender.broker.redeclare();

  const sending = (await sender.store.readRows(lost)).map(async (row) => {
    const plan = plans.get(row.message_id) ?? [];
    const outcomes = await Promise.all(
      plan.map(({ to, remedy }) => sendRemedy(sender, to, remedy, envelopeOf(row))),
    );
    // A try doesn't count if the broker was away.
    return [row.message_id, plan.filter((_, n) => outcomes[n] !== 'unknown')] as const;
  });
  return new Map(await Promise.all(sending));
}

function planRemedies(sender: Sender, row: Tracked, survey: Survey): Planned[] {
  const { catalogue, maxResends, receiptTimeoutMs } = sender;
  const { now, watermarks, hasUnreadDeadLetters } = survey;
  const firstSentAt = row.sent_at ?? now;
  return readWaits(catalogue, row).flatMap(({ to, wait }) => {
    if (overdueAt(wait, firstSentAt, receiptTimeoutMs) > now) return [];
    // A queue that is not in the catalogue has no watermark, and nobody to flood.
    const queueDrainedAt = catalogue.readerOf(to.queue) ? (watermarks.get(to.queue) ?? 0) : now;
    const remedy = remedyFor(wait, firstSentAt, {
      queueDrainedAt,
      hasUnreadDeadLetters,
      maxResends,
    });
    return remedy ? { to, remedy } : [];
  });
}

export function sendRemedy(
  { broker, metrics }: Environment,
  { subscriber, queue }: Subscription,
  remedy: Remedy,
  envelope: Envelope,
): Promise<Outcome> {
  if (remedy === 'resend') {
    metrics.resends.inc({ subscriber });
    return broker.publish(toQueue(queue), envelope);
  }
  const death = { queue, reason: 'no_receipt', error: `${subscriber} never sent a receipt` };
  const headers = { ...envelope.headers, ...death };
  return broker.publish(TO_DEAD_LETTERS, { ...envelope, headers });
}

function recordRemedies(
  sender: Sender,
  rows: Tracked[],
  sent: Map<string, Planned[]>,
): Promise<void> {
  return sender.store.changeRows(idsOf(rows), (row, now) => {
    const remedies = sent.get(row.message_id) ?? [];
    const waits = readWaits(sender.catalogue, row);
    for (const one of waits) {
      const planned = remedies.find(({ to }) => to.subscriber === one.to.subscriber);
      if (planned) one.wait = onRemedy(one.wait, planned.remedy, now);
    }
    const resends = remedies.filter(({ remedy }) => remedy === 'resend').length;
    return { due_at: nextCheckAt(sender, row, waits, now), resends, ...changeOf(row, waits, now) };
  });
}

/** A message that is overdue but still queued is left alone for a quarter of its age. */
function nextCheckAt(
  sender: Sender,
  row: Tracked,
  waits: Awaited[],
  now: number,
): number | undefined {
  const later = now + Math.min(Math.max(now - row.created_at, 0) / 4, LONGEST_WAIT_MS);
  const times = waits
    .map(({ wait }) => overdueAt(wait, row.sent_at ?? now, sender.receiptTimeoutMs))
    .map((time) => (time > now ? time : later))
    .filter(Number.isFinite);
  // In whole seconds, as sweeps are, so that neighbours share one statement.
  return times.length === 0 ? undefined : (Math.floor(Math.min(...times) / 1000) + 1) * 1000;
}
