import type { OutboxMessage } from '@waybill/messaging';

export interface TrailMessage extends OutboxMessage {
  /** The service whose outbox has it. */
  sender: string;
}

/** The messages about one subject, and what else explains why they wait. */
export interface Trail {
  time: string;
  /** Oldest first. */
  messages: TrailMessage[];
  /** The names of the subscribers that are paused. */
  paused: string[];
  /** The services that didn't answer. */
  silent: string[];
}
