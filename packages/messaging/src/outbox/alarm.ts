import type { Cancel, Clock } from '../clock/clock.ts';

const LONGEST_ALARM_MS = 3_600_000;

/** One timer for the nearest row that comes due, so that it need not wait for the next sweep. */
export class Alarm {
  /** Undefined unless the outbox is running. */
  ring: (() => void) | undefined;
  readonly #clock: Clock;
  #timer: { at: number; cancel: Cancel } | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Rings in `ms`, unless it is set to ring sooner. */
  set(ms: number): void {
    const inMs = Math.min(ms, LONGEST_ALARM_MS);
    const at = this.#clock.now() + inMs;
    if (!this.ring || (this.#timer && this.#timer.at <= at)) return;
    this.#timer?.cancel();
    const cancel = this.#clock.after(inMs, () => {
      this.#timer = undefined;
      this.ring?.();
    });
    this.#timer = { at, cancel };
  }

  async close(): Promise<void> {
    this.ring = undefined;
    this.#timer?.cancel();
  }
}
