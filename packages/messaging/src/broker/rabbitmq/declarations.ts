import type { Channel, ChannelModel, Replies } from 'amqplib';
import { describeThrown } from '../../protocol/failure.ts';
import type { Queue } from '../topology.ts';
import { openChannel } from './channel.ts';

/** The broker's refusals that concern one queue or exchange, and close only the channel. */
const CONFLICTS: Record<number, string> = {
  403: 'may not be declared',
  404: 'is missing',
  405: 'belongs to another connection',
  406: 'exists with other arguments',
};

/** Declares one queue or exchange. Answers undefined if that exists with other arguments. */
type Declare = <Reply>(
  name: string,
  call: (channel: Channel) => Promise<Reply>,
) => Promise<Reply | undefined>;

/** The queues that a process uses. One that exists with other arguments holds up no other. */
export class Declarations {
  readonly queues = new Map<string, Queue>();
  /** What is wrong with each queue or exchange that could not be declared. */
  readonly conflicts = new Map<string, string>();

  declareAll(model: ChannelModel): Promise<void> {
    return this.#withChannel(model, async (declare) => {
      // Every queue is declared before any binding. The broker confirms a publish to a fanout as
      // soon as one queue is bound, so the bindings should follow each other closely.
      for (const queue of this.queues.values()) await assertQueue(declare, queue);
      for (const { name, bindings = [] } of this.queues.values()) {
        for (const { exchange, type, key } of bindings) {
          await declare(exchange, (channel) => channel.assertExchange(exchange, type));
          await declare(`${name} to ${exchange}`, (one) => one.bindQueue(name, exchange, key));
        }
      }
    });
  }

  /** Counts the messages and consumers of these queues, and makes those that are missing. */
  inspect(model: ChannelModel, names: string[]): Promise<Replies.AssertQueue[]> {
    return this.#withChannel(model, async (declare) => {
      const replies: (Replies.AssertQueue | undefined)[] = [];
      for (const queue of this.queues.values()) {
        if (names.includes(queue.name)) replies.push(await assertQueue(declare, queue));
      }
      return replies.filter((reply) => reply !== undefined);
    });
  }

  async #withChannel<Result>(
    model: ChannelModel,
    work: (declare: Declare) => Promise<Result>,
  ): Promise<Result> {
    let channel = await openChannel(model);
    const declare: Declare = async (name, call) => {
      try {
        const reply = await call(channel);
        this.conflicts.delete(name);
        return reply;
      } catch (error) {
        const conflict = CONFLICTS[Object(error).code];
        if (!conflict) throw error;
        this.conflicts.set(name, `${name} ${conflict}: ${describeThrown(error)}`);
        channel = await openChannel(model); // The broker has closed the old one.
        return undefined;
      }
    };
    return work(declare).finally(() => channel.close().catch(() => {}));
  }
}

function assertQueue(declare: Declare, queue: Queue): Promise<Replies.AssertQueue | undefined> {
  const options = { durable: true, arguments: { 'x-queue-type': 'quorum', ...queue.arguments } };
  return declare(queue.name, (channel) => channel.assertQueue(queue.name, options));
}
