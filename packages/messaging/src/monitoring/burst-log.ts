import type { Clock } from '../clock/clock.ts';
import type { Logger } from './logger.ts';

const LINES_A_SECOND = 25;

type About = { subscriber: string } & Record<string, unknown>;

/**
 * For lines that are logged once for each message. If one subscriber causes a flood of them, it
 * logs the first few of each second, and counts the rest.
 */
export class BurstLog {
  readonly #logger: Logger;
  readonly #clock: Clock;
  readonly #seconds = new Map<string, { began: number; lines: number }>();

  constructor(logger: Logger, clock: Clock) {
    this.#logger = logger;
    this.#clock = clock;
  }

  write(level: 'warn' | 'error', fields: About, text: string): void {
    const { subscriber } = fields;
    const key = `${subscriber} ${text}`;
    const now = this.#clock.now();
    const last = this.#seconds.get(key);
    const second = last && Math.abs(now - last.began) < 1000 ? last : { began: now, lines: 0 };
    this.#seconds.set(key, second);
    second.lines++;
    if (second.lines <= LINES_A_SECOND) this.#logger[level](fields, text);
    if (second.lines !== LINES_A_SECOND + 1) return;
    this.#clock.after(1000, () => {
      const count = second.lines - LINES_A_SECOND;
      this.#logger[level]({ subscriber, count }, `${text}: ${count} more in that second`);
    });
  }
}
