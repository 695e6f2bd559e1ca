import { backoffMs } from './backoff.ts';

// Step 5: what the sender makes of a receipt, and of silence.
//
// The outbox row is kept, with a wait for each subscriber: a record of what that one has answered.
// Every few seconds the sender asks `remedyFor` about each overdue wait, publishes the remedy, and
// then records it. That goes on until the subscriber has handled the message, or a person has
// discarded it. So whatever gets lost (the message, its receipt, the broker's whole disk, this
// process), the wait becomes overdue again.

export interface Wait {
  /** `parked` means that it awaits a person. The dead-letter worker reports the last two. */
  state: 'awaiting' | 'handled' | 'parked' | 'discarded';
  /** When the last receipt came, and when the last copy was published. */
  heardAt?: number;
  sentAt?: number;
  /** The subscriber has asked for time until then, for a slow run or a retry. */
  delayedUntil?: number;
  resends?: number;
  giveUps?: number;
  /** How many resends and give-ups no longer lengthen the timeout, because an outage has ended. */
  forgiven?: number;
}

/** A resend is a copy for the subscriber. Giving up sends a dead letter, which calls a person. */
export type Remedy = 'resend' | 'give_up';

interface Facts {
  /** All that was sent before this time has left the subscriber's queue. */
  queueDrainedAt: number;
  hasUnreadDeadLetters: boolean;
  maxResends: number;
}

/** Receipts may come twice or out of order, so `handled` is final and a repeat is ignored. */
export function onReceipt(wait: Wait, state: Wait['state'], now: number): Wait {
  const isOldNews =
    wait.state === 'handled' || (wait.state === 'discarded' && state === 'discarded');
  return isOldNews ? wait : { ...wait, state, heardAt: now };
}

/** The timeout doubles with each remedy, up to an hour. */
export function overdueAt(wait: Wait, firstSentAt: number, timeoutMs: number): number {
  const { state, heardAt = 0, resends = 0, giveUps = 0, forgiven = 0 } = wait;
  if (state === 'handled' || state === 'discarded') return Number.POSITIVE_INFINITY;
  const pauseMs = backoffMs(timeoutMs, resends + giveUps - forgiven);
  return Math.max(queuedAt(wait, firstSentAt), heardAt) + pauseMs;
}

/** A needless copy does no harm: step 3 refuses it, and step 4 sends the receipt again. */
export function remedyFor(wait: Wait, firstSentAt: number, facts: Facts): Remedy | undefined {
  if (wait.state === 'awaiting') {
    // Late is not lost. If the message may still be in the queue, a copy would only join it.
    if (queuedAt(wait, firstSentAt) >= facts.queueDrainedAt) return undefined;
    if ((wait.resends ?? 0) < facts.maxResends) return 'resend';
  }
  // The message has no resend left, or it is parked and the worker has stopped reporting on it. A
  // dead letter can be lost too, so it is repeated, unless the last one may still be unread.
  return facts.hasUnreadDeadLetters ? undefined : 'give_up';
}

export function onRemedy(wait: Wait, remedy: Remedy, now: number): Wait {
  const counter = remedy === 'resend' ? 'resends' : 'giveUps';
  return { ...wait, [counter]: (wait[counter] ?? 0) + 1, sentAt: now };
}

export function withoutBackoff(wait: Wait): Wait {
  return { ...wait, forgiven: (wait.resends ?? 0) + (wait.giveUps ?? 0) };
}

/** When the newest copy joined the subscriber's queue, or the end of the time that it asked for. */
function queuedAt({ sentAt, delayedUntil = 0 }: Wait, firstSentAt: number): number {
  return Math.max(sentAt ?? firstSentAt, delayedUntil);
}
