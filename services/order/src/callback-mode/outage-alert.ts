import type { SendAlert } from '@waybill/messaging';

const REPEAT_MS = 3_600_000;

/**
 * In this mode it is `callback` that alerts on a stall, so `order` has to alert when `callback`
 * itself is away: once in each replica, and then hourly.
 */
export class OutageAlert {
  readonly #afterMs: number;
  readonly #alert: SendAlert;
  readonly #countUnchecked: () => Promise<number>;
  #outage: { since: number; alertAt: number } | undefined;

  constructor(afterMs: number, alert: SendAlert, countUnchecked: () => Promise<number>) {
    this.#afterMs = afterMs;
    this.#alert = alert;
    this.#countUnchecked = countUnchecked;
  }

  /** Rejects if an alert was due and not taken. It is then sent again at the next failure. */
  async callFailed(cause: Error): Promise<void> {
    const now = performance.now();
    this.#outage ??= { since: now, alertAt: now + this.#afterMs };
    if (now < this.#outage.alertAt) return;

    const count = await this.#countUnchecked();
    const seconds = Math.round((now - this.#outage.since) / 1000);
    const text = `Calls to callback have failed for ${seconds} s, so a lost order would go unnoticed: ${count} not checked. ${cause.message}.`;
    await this.#alert({ kind: 'stall', text, count });
    this.#outage.alertAt = now + REPEAT_MS;
  }

  end(): void {
    this.#outage = undefined;
  }
}
