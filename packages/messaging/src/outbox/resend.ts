import { drain } from '../background/job.ts';
import type { Subscription } from '../catalogue.ts';
import { readClock } from '../mysql/clock.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import type { Outcome } from '../rabbitmq/publisher.ts';
import type { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { DEAD_QUEUE, senderReceiptQueue, TO_DEAD_LETTERS, toQueue } from '../rabbitmq/topology.ts';
import { LONGEST_WAIT_MS } from '../receipts/backoff.ts';
import { changeWaits, type Tracked } from './change-waits.ts';
import type { Marks } from './marks.ts';
import { type Claimed, claimDue, envelopeOf, idsOf, readSendable, waitsOf } from './rows.ts';
import type { Sender } from './sender.ts';
import { STATUS } from './tables.ts';
import { dueAt, onRemedy, type Remedy, whenOverdue } from './waits.ts';

/** What the broker looked like when this sweep began. */
interface View {
  now: number;
  marks: Map<string, number>;
  deadLettersWait: boolean;
}

type Remedies = Map<Subscription, Remedy>;

/** Looks at every message whose receipt is overdue, and sends again what must have been lost. */
export async function resendOverdue(
  sender: Sender,
  marks: Marks,
  stop: AbortSignal,
): Promise<void> {
  const view = await look(sender, marks).catch((error) => {
    marks.restart();
    throw error;
  });
  if (!view) return;
  for (const status of [STATUS.sent, STATUS.failed]) {
    await drain(stop, async () => {
      const rows = sender.broker.canPublish ? await claimDue(sender, status, view.now) : [];
      if (rows.length > 0) await mend(sender, rows, view);
      return rows.length;
    });
  }
}

/** Undefined while a missing receipt proves nothing. */
async function look({ db, broker, catalogue }: Sender, marks: Marks): Promise<View | undefined> {
  if (broker.problem() !== undefined) return void marks.restart();
  const now = await readClock(db);
  const depths = await broker.depths();
  for (const { queue } of catalogue.subscriptions) {
    if (depths[queue] === 0) marks.advance(queue, now);
  }
  const receiptsWait = catalogue.messages.some((one) => depths[senderReceiptQueue(one).name] !== 0);
  if (receiptsWait) return undefined;
  return { now, marks: marks.settled(now), deadLettersWait: depths[DEAD_QUEUE] !== 0 };
}

async function mend(sender: Sender, rows: Claimed[], view: View): Promise<void> {
  const planned = new Map(rows.map((row) => [row.message_id, remediesFor(sender, row, view)]));
  const lost = idsOf(rows).filter((id) => planned.get(id)?.size);
  // The likeliest cause of a loss is a queue or a binding that is gone.
  if (lost.length > 0) await sender.broker.redeclare();

  const sends = (await readSendable(sender, lost)).flatMap((row) => {
    const remedies = planned.get(row.message_id) ?? new Map();
    return [...remedies].map(async ([to, remedy]) => {
      // A broker that is away is nobody's failed attempt.
      if ((await sendRemedy(sender.broker, to, remedy, envelopeOf(row))) === 'unknown')
        remedies.delete(to);
    });
  });
  await Promise.all(sends);

  await changeWaits(sender, idsOf(rows), (message, now) => {
    let resends = 0;
    for (const [to, remedy] of planned.get(message.messageId) ?? []) {
      const wait = message.waits.get(to);
      if (wait) message.waits.set(to, onRemedy(wait, remedy, now));
      if (remedy === 'resend') resends++;
    }
    return { resends, dueAt: nextLook(sender, message, now) };
  });
}

function remediesFor(sender: Sender, row: Claimed, view: View): Remedies {
  const { maxResends, receiptTimeoutMs } = sender;
  const firstSentAt = row.sent_at ?? view.now;
  const remedies: Remedies = new Map();
  for (const [to, wait] of waitsOf(sender, row)) {
    if (dueAt(wait, firstSentAt, receiptTimeoutMs) > view.now) continue;
    const mayBeQueued = (wait.sentAt ?? firstSentAt) >= (view.marks.get(to.queue) ?? 0);
    const remedy = whenOverdue(wait, {
      maxResends,
      mayBeQueued,
      deadLettersWait: view.deadLettersWait,
    });
    if (remedy) remedies.set(to, remedy);
  }
  return remedies;
}

export function sendRemedy(
  broker: RabbitMq,
  { subscriber, queue }: Subscription,
  remedy: Remedy,
  envelope: Envelope,
): Promise<Outcome> {
  if (remedy === 'resend') {
    broker.metrics.resends.inc({ subscriber });
    return broker.publish(toQueue(queue), envelope);
  }
  const death = { queue, reason: 'no_receipt', error: `${subscriber} never sent a receipt` };
  return broker.publish(TO_DEAD_LETTERS, {
    ...envelope,
    headers: { ...envelope.headers, ...death },
  });
}

/** A message that is overdue but still queued is left alone for a quarter of its age. */
function nextLook(sender: Sender, message: Tracked, now: number): number | undefined {
  const later = now + Math.min((now - message.createdAt) / 4, LONGEST_WAIT_MS);
  const times = [...message.waits.values()]
    .map((wait) => dueAt(wait, message.firstSentAt, sender.receiptTimeoutMs))
    .map((time) => (time > now ? time : later))
    .filter(Number.isFinite);
  // In whole seconds, as sweeps are, so that neighbours share one statement.
  return times.length === 0 ? undefined : (Math.floor(Math.min(...times) / 1000) + 1) * 1000;
}
