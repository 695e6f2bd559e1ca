/**
 * Tells a lost message from one that is still queued, so that a subscriber that is down or behind
 * causes no resends.
 *
 * A queue's mark is a time before which everything sent to it has left it: when it was last seen
 * empty, or when the newest message that its subscriber has handled was stored. What has left may
 * still be in a prefetch or a retry, or its receipt on the way. So a mark only counts once it is a
 * receipt timeout old.
 */
export class Marks {
  readonly #timeoutMs: number;
  readonly #current = new Map<string, number>();
  #history: { takenAt: number; marks: Map<string, number> }[] = [];

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  advance(queue: string, time: number): void {
    this.#current.set(queue, Math.max(time, this.#current.get(queue) ?? 0));
  }

  /** Notes the marks as they stand, and answers the newest ones that are old enough to count. */
  settled(now: number): Map<string, number> {
    const newest = this.#history.findLastIndex(({ takenAt }) => takenAt <= now - this.#timeoutMs);
    const settled = this.#history[newest]?.marks ?? new Map();
    this.#history.splice(0, Math.max(newest, 0));
    this.#history.push({ takenAt: now, marks: new Map(this.#current) });
    return settled;
  }

  /** After an outage of our own, the receipts that piled up get a timeout to be heard. */
  restart(): void {
    this.#history = [];
  }
}
