import { type ScheduledTask, schedule } from 'node-cron';
import type { TroubleLog } from './trouble-log.ts';

export type Pass = (stop: AbortSignal) => Promise<unknown>;

/** Runs a pass on a schedule and on demand, one at a time. A failed pass never ends the job. */
export class Job {
  readonly #name: string;
  readonly #trouble: TroubleLog;
  readonly #pass: Pass;
  readonly #task: ScheduledTask;
  readonly #stop = new AbortController();
  #wanted = false;
  #running: Promise<void> | undefined;

  /** The first pass begins at once. */
  static start(name: string, cron: string, trouble: TroubleLog, pass: Pass): Job {
    const job = new Job(name, cron, trouble, pass);
    job.wake();
    return job;
  }

  private constructor(name: string, cron: string, trouble: TroubleLog, pass: Pass) {
    this.#name = name;
    this.#trouble = trouble;
    this.#pass = pass;
    this.#task = schedule(cron, () => this.wake(), { suppressMissedWarning: true });
  }

  /** A wake during a pass asks for one more, since that pass may have looked already. */
  wake(): void {
    if (this.#stop.signal.aborted) return;
    this.#wanted = true;
    this.#running ??= this.#run();
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#task.destroy();
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#wanted && !this.#stop.signal.aborted) {
      this.#wanted = false;
      await this.#pass(this.#stop.signal).then(
        () => this.#trouble.worked(this.#name),
        (error) => this.#trouble.failed(this.#name, error),
      );
    }
    this.#running = undefined;
  }
}

/** Repeats a step, which answers how many rows it took, until it finds none. */
export async function drain(stop: AbortSignal, step: () => Promise<number>): Promise<void> {
  while (!stop.aborted && (await step()) > 0);
}
