import type { ReceiptState } from './receipt.ts';

// The worker's state table. There is one incident for a message and a subscriber. It is `open` when
// the first dead letter is stored, and further dead letters of that round don't change its status.

export const INCIDENT_STATUSES = ['open', 'replaying', 'resolved', 'discarded'] as const;

/** The reason of an ordered message that was never run, as one before it was discarded. */
export const FOLLOWS_DISCARDED = 'follows_discarded';

export type IncidentStatus = (typeof INCIDENT_STATUSES)[number];
export type IncidentAction = 'replay' | 'discard' | 'reopen';
export type IncidentEvent = IncidentAction | 'replay_failed' | 'redelivery_failed' | 'handled';

export const TRANSITIONS: Record<IncidentEvent, { from: IncidentStatus[]; to: IncidentStatus }> = {
  replay: { from: ['open'], to: 'replaying' },
  discard: { from: ['open'], to: 'discarded' },
  reopen: { from: ['discarded'], to: 'open' },
  // The latest replay died, or no receipt came for it.
  replay_failed: { from: ['replaying'], to: 'open' },
  // The sender has redelivered the message since the incident was closed, and that copy died.
  redelivery_failed: { from: ['resolved', 'discarded'], to: 'open' },
  // The subscriber's receipt is the only thing that resolves an incident.
  handled: { from: ['open', 'replaying', 'discarded'], to: 'resolved' },
};

/** What the worker tells the sender, again and again, about an incident with this status. */
export function announcementOf(status: IncidentStatus): ReceiptState {
  if (status === 'resolved') return 'handled';
  return status === 'discarded' ? 'discarded' : 'parked';
}
