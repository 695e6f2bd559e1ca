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

/** With this many rows published and not yet marked, new ones wait in the table. */
const WINDOW = 2000;

/**
 * Moves pending rows to the broker. A row becomes `sent` only after its confirm, so whatever goes
 * wrong here leaves it pending, and a sweep takes it when its lease has run out.
 */
export class Relay {
  readonly #sender: Sender;
  readonly #sending = new Set<Promise<void>>();
  #unmarked = 0;
  #closed = false;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  get hasRoom(): boolean {
    return !this.#closed && this.#unmarked < WINDOW && this.#sender.broker.canPublish;
  }

  /** The quick way: rows that were just committed leave from memory, without being read back. */
  sendNow(rows: Sendable[]): void {
    const { trouble } = this.#sender.broker;
    const sending = this.#send(rows)
      .then(
        () => trouble.worked('marking messages'),
        (error) => trouble.failed('marking messages', error),
      )
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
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
    this.#closed = true;
    await Promise.all(this.#sending);
  }

  /** No lock or connection of the database is held while the broker takes its time. */
  async #send(rows: Sendable[]): Promise<void> {
    const sender = this.#sender;
    this.#unmarked += rows.length;
    try {
      const observe = sender.broker.metrics.confirmSeconds.startTimer({ table: sender.table });
      const outcomes = await Promise.all(rows.map((row) => this.#publish(row)));
      observe();
      const byOutcome = Object.groupBy(rows, (_, index) => outcomes[index] ?? 'unknown');
      await markSent(sender, byOutcome.confirmed ?? []);
      await markRefused(sender, byOutcome.refused ?? []);
    } finally {
      this.#unmarked -= rows.length;
    }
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
}
