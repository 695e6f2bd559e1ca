import { isOutage } from '../database/errors.ts';
import { describeThrown } from '../protocol/failure.ts';
import type { Logger } from './logger.ts';

/** Logs each cause once while it lasts, however many tasks fail of it and however often. */
export class TroubleLog {
  readonly #logger: Logger;
  readonly #causesByTask = new Map<string, Set<string>>();

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  failed(task: string, error: unknown): void {
    const text = describeThrown(error);
    const cause = isOutage(error) ? 'database outage' : text;
    const known = this.#causesByTask.values().some((causes) => causes.has(cause));
    if (!known) this.#logger.warn({ cause: text }, `${task} failed; will try again`);
    this.#causesByTask.set(task, (this.#causesByTask.get(task) ?? new Set<string>()).add(cause));
  }

  worked(task: string): void {
    if (this.#causesByTask.delete(task) && this.#causesByTask.size === 0) {
      this.#logger.info({}, `${task} works again`);
    }
  }

  /** Notes how the work ends, and never rejects. */
  watch(task: string, work: Promise<unknown>): Promise<void> {
    return work.then(
      () => this.worked(task),
      (error) => this.failed(task, error),
    );
  }
}
