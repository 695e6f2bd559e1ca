import { backoffMs } from './backoff.ts';

// Step 5: what the sender makes of a receipt, and of silence.
//
// A confirm says only that the broker once had the message. So the sender keeps the outbox row, and
// in it a wait for each subscriber. A sweep asks `remedyFor` about each wait until the subscriber
// has handled the message or a person has discarded it. Whatever was lost on the way (the message,
// its receipt, or the broker's whole disk), the wait runs out and the row is published again.

export interface Wait {
  /** `parked` means that the message is an incident, and waits for a person. */
  state: 'awaiting' | 'handled' | 'parked' | 'discarded';
  /** When the last receipt came. */
  heardAt?: number;
  /** When the last resend or give-up left. */
  sentAt?: number;
  /** The subscriber has asked for time until then, for a slow run or a retry. */
  delayedUntil?: number;
  resends?: number;
  giveUps?: number;
}

/** A resend is a copy for that subscriber. A give-up is a dead letter, which calls a person. */
export type Remedy = 'resend' | 'give_up';

export interface Facts {
  /** Everything that was sent before this time has left the subscriber's queue. */
  watermark: number;
  deadLettersWait: boolean;
  maxResends: number;
}

/** Receipts may come twice or out of order, so `handled` is final. */
export function onReceipt(wait: Wait, state: Wait['state'], now: number): Wait {
  if (wait.state === 'handled' || (wait.state === 'discarded' && state === 'discarded'))
    return wait;
  return { ...wait, state, heardAt: now };
}

/** When the receipt is overdue. The timeout doubles with each remedy. */
export function overdueAt(wait: Wait, firstSentAt: number, timeoutMs: number): number {
  const { state, heardAt = 0, resends = 0, giveUps = 0 } = wait;
  if (state === 'handled' || state === 'discarded') return Number.POSITIVE_INFINITY;
  return Math.max(queuedAt(wait, firstSentAt), heardAt) + backoffMs(timeoutMs, resends + giveUps);
}

/** What to do about a wait that is overdue. A needless copy is harmless: the inbox absorbs it. */
export function remedyFor(wait: Wait, firstSentAt: number, facts: Facts): Remedy | undefined {
  if (wait.state === 'awaiting') {
    // Late is not lost. If a subscriber is down or behind, copies would only flood its queue.
    if (queuedAt(wait, firstSentAt) >= facts.watermark) return undefined;
    if ((wait.resends ?? 0) < facts.maxResends) return 'resend';
  }
  // The resends are used up, or the incident has gone quiet. This opens it, unless it exists.
  return facts.deadLettersWait ? undefined : 'give_up';
}

export function onRemedy(wait: Wait, remedy: Remedy, now: number): Wait {
  const counter = remedy === 'resend' ? 'resends' : 'giveUps';
  return { ...wait, [counter]: (wait[counter] ?? 0) + 1, sentAt: now };
}

/** When the newest copy joined the subscriber's queue. */
function queuedAt({ sentAt, delayedUntil = 0 }: Wait, firstSentAt: number): number {
  return Math.max(sentAt ?? firstSentAt, delayedUntil);
}
