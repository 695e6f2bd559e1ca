import type { ReceiptState } from '../receipts/receipt.ts';
import type { IncidentAction, IncidentStatus } from './model.ts';

// The DLQ worker's state table. There is one incident for a message and a subscriber.

export type IncidentEvent =
  | IncidentAction
  /** The subscriber's receipt: the only thing that resolves an incident. */
  | 'handled'
  /** The latest replay died, or no receipt came for it. */
  | 'replay_failed'
  /** Any other dead letter, or a give-up. */
  | 'dead_letter';

export function nextStatus(
  status: IncidentStatus | undefined,
  event: IncidentEvent,
): IncidentStatus | undefined {
  if (status === undefined) return event === 'dead_letter' ? 'open' : undefined;
  if (event === 'handled') return 'resolved';
  if (status === 'open' && event === 'replay') return 'replaying';
  if (status === 'open' && event === 'discard') return 'discarded';
  if (status === 'replaying' && event === 'replay_failed') return 'open';
  if (status === 'discarded' && event === 'reopen') return 'open';
  return status;
}

/** What the worker tells the sender, again and again, about an incident with this status. */
export function announcementOf(status: IncidentStatus): ReceiptState {
  if (status === 'resolved') return 'handled';
  return status === 'discarded' ? 'discarded' : 'parked';
}
