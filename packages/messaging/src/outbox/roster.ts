import { Catalogue } from '../messages/catalogue.ts';
import type { GatedWait } from '../protocol/gate.ts';
import type { Subscription } from '../protocol/receipt.ts';
import type { Registration } from './store/tables.ts';

export interface StoredWait extends GatedWait {
  /** The redelivery that has reopened it last. */
  round?: number;
  /** For a registered subscriber, so that a replica that hasn't heard of it yet keeps the wait. */
  registered?: { queue: string; generation: number };
}

/** A sender's catalogue, together with the subscribers that have registered themselves. */
export class Roster extends Catalogue {
  readonly #listed = new Catalogue(this.messages);
  #registrations: Registration[] = [];

  /** Those that are awaited only because they have registered. */
  get registered(): Subscription[] {
    return this.subscriptions.slice(this.#listed.subscriptions.length);
  }

  update(registrations: Registration[]): void {
    this.#registrations = registrations.filter(
      ({ type, subscriber }) => this.messageOf(type) && !this.#listed.find(type, subscriber),
    );
    const active = this.#registrations
      .filter(({ retired_at }) => retired_at === null)
      .map(({ type, subscriber, queue }) => ({ type, subscriber, queue }));
    this.subscriptions = [...this.#listed.subscriptions, ...active];
  }

  isRetired(type: string, subscriber: string): boolean {
    return typeof this.#registrationOf(type, subscriber)?.retired_at === 'number';
  }

  newWait({ type, subscriber, queue }: Subscription, held = false): StoredWait {
    const generation = this.#registrationOf(type, subscriber)?.generation;
    const registered = generation === undefined ? undefined : { queue, generation };
    return { state: 'awaiting', held: held || undefined, registered };
  }

  /** Whom a stored wait is for. Undefined if that subscriber has been removed or retired. */
  subscriptionOf(
    type: string,
    subscriber: string,
    { registered }: StoredWait,
  ): Subscription | undefined {
    const known = this.find(type, subscriber);
    if (!registered) return known;
    const { generation = 0, retired_at = null } = this.#registrationOf(type, subscriber) ?? {};
    const lastRetired = retired_at === null ? generation - 1 : generation;
    if (registered.generation <= lastRetired) return undefined;
    return known ?? { type, subscriber, queue: registered.queue };
  }

  #registrationOf(type: string, subscriber: string): Registration | undefined {
    return this.#registrations.find((one) => one.type === type && one.subscriber === subscriber);
  }
}
