import { workerReceiptQueue } from '../broker/topology.ts';
import type { Transport } from '../broker/transport.ts';
import type { Catalogue } from '../messages/catalogue.ts';
import type { Subscription } from '../protocol/receipt.ts';
import { readSubscriptions, storeSubscription } from './store/origins.ts';
import type { IncidentDb } from './store/tables.ts';

/**
 * Who reads which queue: first by the catalogue, and then by what registrations and dead letters
 * have said. That is stored, so other replicas and later starts know it too.
 */
export class Directory {
  readonly #db: IncidentDb;
  readonly #broker: Transport;
  readonly #catalogue: Catalogue;
  #learned: Subscription[] = [];
  #boundTypes: number;
  readonly #loads = { begun: 0, applied: 0 };

  constructor(db: IncidentDb, broker: Transport, catalogue: Catalogue) {
    this.#db = db;
    this.#broker = broker;
    this.#catalogue = catalogue;
    this.#boundTypes = catalogue.messages.length;
  }

  get subscriptions(): Subscription[] {
    return [...this.#catalogue.subscriptions, ...this.#learned];
  }

  find(type: string | null, subscriber: string): Subscription | undefined {
    return this.subscriptions.find((one) => one.type === type && one.subscriber === subscriber);
  }

  readerOf(queue: string | undefined): Subscription | undefined {
    return this.subscriptions.find((one) => one.queue === queue);
  }

  /** Stores those that are new, and answers whether any was. */
  async learn(subscriptions: Subscription[]): Promise<boolean> {
    let isNews = false;
    for (const { type, subscriber, queue } of subscriptions) {
      const known = this.readerOf(queue);
      const isKnown = known?.type === type && known.subscriber === subscriber;
      if (isKnown || this.#catalogue.readerOf(queue)) continue;
      await storeSubscription(this.#db, { type, subscriber, queue });
      await this.load();
      isNews = true;
    }
    return isNews;
  }

  /** Reads what is stored, and binds to the receipts of each type in it. */
  async load(): Promise<void> {
    const load = ++this.#loads.begun;
    const learned = await readSubscriptions(this.#db);
    // A slow read must not undo a later one.
    if (load < this.#loads.applied) return;
    this.#loads.applied = load;
    this.#learned = learned;
    const types = new Set(this.subscriptions.map(({ type }) => type));
    if (types.size === this.#boundTypes) return;
    this.#boundTypes = types.size;
    this.#broker.use([workerReceiptQueue([...types].map((type) => ({ type })))]);
    // If the broker is away, this is declared when it is back.
    await this.#broker.redeclare().catch(() => {});
  }
}
