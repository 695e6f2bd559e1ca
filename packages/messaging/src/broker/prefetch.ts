import { type Received, timesPutBack } from './envelope.ts';

const MAX_STUCK = 1000;

/**
 * One partition of a cluster can put a whole prefetch back four times, and taking those one by one
 * would hold up the queue for no reason. The broker's delivery limit is 20.
 */
const SUSPECT_FROM = 5;

/** Decides how many deliveries a consumer asks the broker for. */
export class Prefetch {
  /** Resolves when the broker has heard of every change so far. */
  changing = Promise.resolve();
  readonly #usual: number;
  readonly #set: (count: number) => Promise<void>;
  /** The deliveries in hand that have run, and have been neither handled nor failed. */
  readonly #stuck = new Set<Received>();
  #count = 1;

  constructor(usual: number, set: (count: number) => Promise<void>) {
    this.#usual = usual;
    this.#set = set;
  }

  get count(): number {
    return this.#count;
  }

  /**
   * A channel starts with a prefetch of 1, and keeps it while its deliveries have been put back
   * often, as one of them may be crashing the process. The broker counts a crash against all that
   * was prefetched, so this way only the message that is to blame reaches its delivery limit.
   */
  beforeRun(batch: Received[]): void {
    if (batch.some((delivery) => timesPutBack(delivery) < SUSPECT_FROM)) this.trust();
  }

  trust(): void {
    if (this.#stuck.size === 0) this.#change(this.#usual);
  }

  /**
   * If blocked deliveries use up the prefetch, it grows, so that those behind them get their turn.
   */
  afterRun(batch: Received[], unsettled: Received[]): void {
    for (const delivery of batch) this.#stuck.delete(delivery);
    for (const delivery of unsettled) this.#stuck.add(delivery);
    const isFull = this.#count > 0 && this.#stuck.size >= this.#count;
    if (isFull && this.#count < MAX_STUCK) this.#change(Math.max(this.#usual, this.#count * 2));
  }

  #change(count: number): void {
    if (count === this.#count) return;
    this.#count = count;
    this.changing = this.changing.then(() => this.#set(count));
  }
}
