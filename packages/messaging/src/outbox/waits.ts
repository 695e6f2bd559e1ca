import { backoffMs } from '../receipts/backoff.ts';
import type { ReceiptState } from '../receipts/receipt.ts';
import type { MessageStatus, SubscriberState } from './model.ts';

// The sender's state table. It keeps one wait for each subscriber of each message, and that wait's
// timer runs until the sender hears `handled` or `discarded`.

export interface Wait {
  state: SubscriberState;
  heardAt?: number;
  resends?: number;
  giveUps?: number;
  /** When the last resend or give-up left. */
  sentAt?: number;
}

export type Remedy = 'resend' | 'give_up';

/** `objection`: the worker has an incident for a handled message, and has to be told. */
export function onReceipt(
  wait: Wait,
  receipt: ReceiptState,
  now: number,
): { wait: Wait; objection: boolean } {
  if (wait.state === 'handled') return { wait, objection: receipt !== 'handled' };
  if (wait.state === 'discarded' && receipt === 'discarded') return { wait, objection: false };
  return { wait: { ...wait, state: receipt, heardAt: now }, objection: false };
}

/** When the receipt is overdue; never, once the timer has stopped. */
export function dueAt(wait: Wait, firstSentAt: number, timeoutMs: number): number {
  const { state, heardAt = 0, sentAt = firstSentAt, resends = 0, giveUps = 0 } = wait;
  if (state === 'handled' || state === 'discarded') return Number.POSITIVE_INFINITY;
  return Math.max(sentAt, heardAt) + backoffMs(timeoutMs, resends + giveUps);
}

export function whenOverdue(
  { state, resends = 0 }: Wait,
  facts: { maxResends: number; mayBeQueued: boolean; deadLettersWait: boolean },
): Remedy | undefined {
  if (state === 'awaiting' && facts.mayBeQueued) return undefined;
  if (state === 'awaiting' && resends < facts.maxResends) return 'resend';
  return facts.deadLettersWait ? undefined : 'give_up';
}

export function onRemedy(wait: Wait, remedy: Remedy, now: number): Wait {
  const counter = remedy === 'resend' ? 'resends' : 'giveUps';
  return { ...wait, [counter]: (wait[counter] ?? 0) + 1, sentAt: now };
}

export function statusOf(waits: Wait[], confirmed: boolean): MessageStatus {
  const any = (state: SubscriberState): boolean => waits.some((wait) => wait.state === state);
  if (any('parked')) return 'failed';
  if (any('awaiting')) return confirmed ? 'sent' : 'pending';
  return any('discarded') ? 'discarded' : 'completed';
}
