import { overdueAt, type Wait } from './waits.ts';

// The ordering gate. For each subject and subscriber, the messages that are still to be handled
// form a line. An ordered message is held at the sender until it stands at the front of that line.

export interface GatedWait extends Wait {
  /** Nothing may be sent to this subscriber yet. */
  held?: true;
  /** It is held behind a discarded message, and has been put before a person. */
  followsDiscarded?: true;
  /**
   * Set when the wait is first released, and never changed. Copies carry it in place of the row's
   * `timestamp`, so that a message that was held for long is not too old for the inbox.
   */
  timestamp?: number;
}

/** A place in a line. Messages that were added at the same time may share a position. */
export interface Place {
  position: number;
  message_id: string;
}

export interface Front {
  /** The first message that is neither handled nor discarded. */
  first?: Place;
  /** A discarded message before that one. */
  discarded?: Place;
}

const POSITIONS_PER_MS = 1000;

/**
 * When a wait is stored before its message is published, it counts as sent this much later.
 * Otherwise a sweep between the two could find the queue empty, and take that for a loss.
 */
export const PUBLISHING_MS = 1000;

/** The message that this one waits for, if any. */
export function blockerOf(own: Place, { first, discarded }: Front): Place | undefined {
  return [first, discarded].find((other) => other && isBefore(other, own));
}

/** What to send for a held wait: the message, a dead letter that calls a person, or nothing yet. */
export function passGate(
  wait: GatedWait,
  own: Place,
  front: Front,
  { now, timeoutMs }: { now: number; timeoutMs: number },
): { send: 'message' | 'dead_letter'; wait: GatedWait } | undefined {
  if (!wait.held || wait.state === 'handled' || wait.state === 'discarded') return undefined;
  const blocker = blockerOf(own, front);
  const { held, followsDiscarded, giveUps = 0, ...rest } = wait;
  const sent = { timestamp: Math.floor(now / 1000), ...rest, sentAt: now + PUBLISHING_MS };
  if (!blocker) return { send: 'message', wait: { ...sent, state: 'awaiting' } };
  const isParked = followsDiscarded && wait.state === 'parked';
  if (blocker !== front.discarded && !isParked) return undefined;
  // The dead letter or its incident may get lost, so it is repeated like any other give-up.
  if (followsDiscarded && overdueAt(wait, now, timeoutMs) > now) return undefined;
  return {
    send: 'dead_letter',
    wait: { ...sent, held, followsDiscarded: true, giveUps: giveUps + 1 },
  };
}

/**
 * Hands out each subject's positions, beginning after the last one that has been read. They count
 * up, so the order survives ties and clocks that differ. They are also never behind the database's
 * clock, so the order holds even if the last position was read from a snapshot that lacks the
 * newest rows.
 */
export class Positions {
  readonly #lastBySubject: Map<string, number>;

  constructor(lastBySubject: Map<string, number>) {
    this.#lastBySubject = lastBySubject;
  }

  next(subject: string, now: number): number {
    const position = Math.max(this.#lastOf(subject) + 1, now * POSITIONS_PER_MS);
    this.#lastBySubject.set(subject, position);
    return position;
  }

  /**
   * A position for a stored row that has none. If later rows have been placed without it, because a
   * read missed it, it goes before them, by the time at which it was added.
   */
  asOf(subject: string, time: number): number {
    const endOfItsMs = (time + 1) * POSITIONS_PER_MS - 1;
    return endOfItsMs < this.#lastOf(subject) ? endOfItsMs : this.next(subject, time);
  }

  #lastOf(subject: string): number {
    return this.#lastBySubject.get(subject) ?? 0;
  }
}

function isBefore(one: Place, other: Place): boolean {
  return one.position === other.position
    ? one.message_id < other.message_id
    : one.position < other.position;
}
