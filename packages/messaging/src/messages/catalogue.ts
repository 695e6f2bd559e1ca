import type { Subscription } from '../protocol/receipt.ts';
import type { Message } from './define-message.ts';

export function subscriptionsOf({ type, subscribers }: Message): Subscription[] {
  return Object.entries(subscribers).map(([subscriber, { queue }]) => ({
    type,
    subscriber,
    queue,
  }));
}

/** The messages that one outbox sends, or that the worker knows. */
export class Catalogue {
  readonly messages: readonly Message[];
  subscriptions: readonly Subscription[];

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

  messageOf(type: string | undefined): Message | undefined {
    return this.messages.find((message) => message.type === type);
  }

  find(type: string, subscriber: string): Subscription | undefined {
    return this.subscriptions.find((one) => one.type === type && one.subscriber === subscriber);
  }

  readerOf(queue: string): Subscription | undefined {
    return this.subscriptions.find((one) => one.queue === queue);
  }
}

function refuseRepeats(names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`the catalogue has "${repeated}" twice`);
}
