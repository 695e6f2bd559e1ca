import type { IncidentStatus, Message, OutboxMessage } from '../toolkit.ts';

/** A message that was committed, and what has become of it. */
export interface Entry {
  id: string;
  message: Message;
  /** What its outbox says, or said last if the row has been cleaned up. */
  status: OutboxMessage['status'];
  isCleanedUp: boolean;
  hasReachedBroker: boolean;
  /** By subscriber, for each one that it is due. */
  fates: Map<string, Fate>;
}

/** What has become of one message at one subscriber. */
export interface Fate {
  entry: Entry;
  subscriber: string;
  /** How often its handler's transaction has committed. This is the truth; the rest are beliefs. */
  effects: number;
  /** What the sender believes. */
  wait: OutboxMessage['subscribers'][string]['state'];
  /** What the worker believes. */
  incident?: { id: number; status: IncidentStatus; reason: string };
  /** Set from when an incident opens until an alert is taken. */
  needsAlert?: boolean;
  wasDiscarded?: boolean;
  wasForced?: boolean;
}

/** The facts of a run, taken from the commits and the wire. No process can read it. */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  readonly fates: Fate[] = [];

  open(id: string, message: Message, subscribers: string[]): Entry {
    const entry: Entry = {
      id,
      message,
      status: 'pending',
      isCleanedUp: false,
      hasReachedBroker: false,
      fates: new Map(),
    };
    for (const subscriber of subscribers)
      entry.fates.set(subscriber, { entry, subscriber, effects: 0, wait: 'awaiting' });
    this.entries.set(id, entry);
    this.fates.push(...entry.fates.values());
    return entry;
  }

  fateOf(id: string | undefined, subscriber: string | undefined): Fate | undefined {
    return this.entries.get(id ?? '')?.fates.get(subscriber ?? '');
  }
}
