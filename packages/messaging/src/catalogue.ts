import type { Message } from './define-message.ts';

/** One subscriber of one message. Its queue identifies it. */
export interface Subscription {
  message: Message;
  subscriber: string;
  queue: string;
}

export function subscriptionsOf(message: Message): Subscription[] {
  return Object.entries(message.subscribers).map(([subscriber, { queue }]) => ({
    message,
    subscriber,
    queue,
  }));
}

export class Catalogue {
  readonly messages: readonly Message[];
  readonly subscriptions: readonly Subscription[];

  constructor(messages: readonly Message[]) {
    this.messages = messages;
    this.subscriptions = messages.flatMap(subscriptionsOf);
    refuseRepeats(messages.map(({ type }) => type));
    // Two types on one fanout would reach each other's handlers.
    refuseRepeats([
      ...messages.map(({ exchange }) => exchange),
      ...this.subscriptions.map(({ queue }) => queue),
    ]);
  }

  find(type: string | null, subscriber: string): Subscription | undefined {
    return this.subscriptions.find(
      (one) => one.message.type === type && one.subscriber === subscriber,
    );
  }

  readerOf(queue: string | undefined): Subscription | undefined {
    return this.subscriptions.find((one) => one.queue === queue);
  }
}

function refuseRepeats(names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`the catalogue has "${repeated}" twice`);
}
