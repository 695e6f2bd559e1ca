import { setTimeout as sleep } from 'node:timers/promises';
import { drain } from '../background/job.ts';
import { readClock } from '../mysql/clock.ts';
import type { Outcome } from '../rabbitmq/publisher.ts';
import { type Route, toQueue } from '../rabbitmq/topology.ts';
import {
  claimDue,
  envelopeOf,
  idsOf,
  markRefused,
  markSent,
  readSendable,
  type Sendable,
  waitsOf,
} from './rows.ts';
import type { Sender } from './sender.ts';
import { STATUS } from './tables.ts';

/** With this many confirms open, new rows wait in the table. */
const WINDOW = 2000;

/** Most rows are completed by their receipts within this time, and so are spared one write. */
const MARK_DELAY_MS = 500;

/**
 * Moves pending rows to the broker. A row becomes `sent` only after its confirm, so whatever goes
 * wrong here leaves it pending, and a sweep takes it when its lease has run out.
 */
export class Relay {
  readonly #sender: Sender;
  readonly #busy = new Set<Promise<void>>();
  readonly #closing = new AbortController();
  #unconfirmed = 0;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  get hasRoom(): boolean {
    const isOpen = !this.#closing.signal.aborted && this.#sender.broker.canPublish;
    return isOpen && this.#unconfirmed < WINDOW;
  }

  /** The quick way: rows that were just committed leave from memory, without being read back. */
  sendNow(rows: Sendable[]): void {
    this.#inBackground('sending messages', this.#send(rows));
  }

  /** The sure way: sends whatever is pending and due, until nothing is. */
  sweep(stop: AbortSignal): Promise<void> {
    const sender = this.#sender;
    return drain(stop, async () => {
      if (!sender.broker.canPublish) return 0;
      const claimed = await claimDue(sender, STATUS.pending, await readClock(sender.db));
      if (claimed.length > 0) await this.#send(await readSendable(sender, idsOf(claimed)));
      return claimed.length;
    });
  }

  /** Waits until the open confirms are recorded. */
  async close(): Promise<void> {
    this.#closing.abort();
    while (this.#busy.size > 0) await Promise.all(this.#busy);
  }

  /** No lock or connection of the database is held while the broker takes its time. */
  async #send(rows: Sendable[]): Promise<void> {
    const sender = this.#sender;
    const observe = sender.broker.metrics.confirmSeconds.startTimer({ table: sender.table });
    this.#unconfirmed += rows.length;
    const outcomes = await Promise.all(rows.map((row) => this.#publish(row))).finally(() => {
      this.#unconfirmed -= rows.length;
    });
    observe();

    const { confirmed, refused } = Object.groupBy(idsOf(rows), (_, n) => outcomes[n] ?? 'unknown');
    if (confirmed) this.#inBackground('marking messages', this.#markSoon(confirmed));
    if (refused) await markRefused(sender, refused);
  }

  async #markSoon(ids: string[]): Promise<void> {
    await sleep(MARK_DELAY_MS, undefined, { signal: this.#closing.signal }).catch(() => {});
    await markSent(this.#sender, ids);
  }

  async #publish(row: Sendable): Promise<Outcome> {
    const envelope = envelopeOf(row);
    const outcomes = await Promise.all(
      this.#routesOf(row).map((route) => this.#sender.broker.publish(route, envelope)),
    );
    return outcomes.find((outcome) => outcome !== 'confirmed') ?? 'confirmed';
  }

  /** A fanout that was refused may have reached some queues. Whoever has answered is left out. */
  #routesOf(row: Sendable): Route[] {
    const waits = [...waitsOf(this.#sender, row)];
    const awaited = waits.filter(([, wait]) => wait.state === 'awaiting').map(([one]) => one);
    const toAll =
      awaited.length === waits.length && awaited[0]?.message.exchange === row.destination;
    if (toAll) return [{ exchange: row.destination, key: '' }];
    return awaited.map(({ queue }) => toQueue(queue));
  }

  #inBackground(task: string, work: Promise<void>): void {
    const { trouble } = this.#sender.broker;
    const settled = work
      .then(
        () => trouble.worked(task),
        (error) => trouble.failed(task, error),
      )
      .finally(() => this.#busy.delete(settled));
    this.#busy.add(settled);
  }
}
