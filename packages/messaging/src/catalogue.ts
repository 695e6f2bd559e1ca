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
    const shared = this.subscriptions.find((one) => this.readerOf(one.queue) !== one);
    if (shared) throw new Error(`${shared.queue} is the queue of more than one subscription`);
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
