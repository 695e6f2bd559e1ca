import { isDatabaseOutage } from '../mysql/errors.ts';
import { type Logger, messageOf } from './logger.ts';

/** Logs each cause once while it lasts, however many tasks fail of it and however often. */
export class TroubleLog {
  readonly #logger: Logger;
  readonly #causesByTask = new Map<string, Set<string>>();

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  failed(task: string, error: unknown): void {
    const cause = isDatabaseOutage(error) ? 'database outage' : messageOf(error);
    const known = this.#causesByTask.values().some((causes) => causes.has(cause));
    if (!known) this.#logger.warn({ cause: messageOf(error) }, `${task} failed; will try again`);
    this.#causesByTask.set(task, (this.#causesByTask.get(task) ?? new Set<string>()).add(cause));
  }

  worked(task: string): void {
    if (this.#causesByTask.delete(task) && this.#causesByTask.size === 0) {
      this.#logger.info({}, `${task} works again`);
    }
  }
}
