import type { Channel, ChannelModel } from 'amqplib';
import { Registry } from 'prom-client';
import type { Closable } from '../background/closable.ts';
import { keepRunning } from '../background/keep-running.ts';
import type { Logger } from '../background/logger.ts';
import { TroubleLog } from '../background/trouble-log.ts';
import { Metrics } from '../metrics.ts';
import type { Broker, BrokerOptions } from './broker.ts';
import { Connection } from './connection.ts';
import { type ConsumerOptions, consume } from './consumer.ts';
import type { Envelope } from './envelope.ts';
import { type Outcome, Publisher } from './publisher.ts';
import { assertQueue, declare, type Queue, type Route } from './topology.ts';
import { tracePublish } from './tracing.ts';

/** The broker as the rest of the toolkit sees it. */
export class RabbitMq implements Broker {
  readonly logger: Logger;
  readonly trouble: TroubleLog;
  readonly metrics: Metrics;
  // Two connections, because a memory alarm blocks whichever one publishes, with its acks.
  readonly #publishing: Connection;
  readonly #consuming: Connection;
  readonly #queues = new Map<string, Queue>();
  #publisher: Publisher | undefined;
  #blocked: string | undefined;
  #declaring: Promise<void> | undefined;

  static of(broker: Broker): RabbitMq {
    if (broker instanceof RabbitMq) return broker;
    throw new TypeError('broker must come from createBroker');
  }

  constructor({ urls, logger, heartbeatSeconds = 10, registry = new Registry() }: BrokerOptions) {
    this.logger = logger;
    this.trouble = new TroubleLog(logger);
    this.metrics = new Metrics(registry);
    this.metrics.queueMessages.sample(async () =>
      Object.entries(await this.depths()).map(([queue, depth]) => [{ queue }, depth]),
    );
    const options = { urls, heartbeatSeconds, trouble: this.trouble };
    this.#publishing = new Connection('publishing', options, this.#preparePublisher.bind(this));
    this.#consuming = new Connection('consuming', options);
  }

  start(): void {
    this.#publishing.start();
    this.#consuming.start();
  }

  async close(): Promise<void> {
    await this.#publisher?.close();
    await Promise.all([this.#publishing.close(), this.#consuming.close()]);
  }

  problem(): string | undefined {
    return this.#publishing.problem ?? this.#consuming.problem ?? this.#blocked;
  }

  get canPublish(): boolean {
    return this.#publishing.model !== undefined && this.#blocked === undefined;
  }

  onConnect(listener: () => void): void {
    this.#publishing.on('open', listener);
  }

  /** Adds queues to what is declared on each connection, for each consumer and after a return. */
  use(queues: Queue[]): void {
    for (const queue of queues) this.#queues.set(queue.name, queue);
  }

  /** Brings back whatever queue or binding is missing. */
  redeclare(): Promise<void> {
    this.#declaring ??= this.#withChannel((channel) => this.#declare(channel)).finally(() => {
      this.#declaring = undefined;
    });
    return this.#declaring;
  }

  depths(): Promise<Record<string, number>> {
    return this.#withChannel(async (channel) => {
      const depths: Record<string, number> = {};
      for (const [name, queue] of this.#queues) depths[name] = await assertQueue(channel, queue);
      return depths;
    });
  }

  publish(route: Route, envelope: Envelope): Promise<Outcome> {
    const publisher = this.#publisher;
    if (!publisher) return Promise.resolve('unknown');
    return tracePublish(route, envelope, (traced) => publisher.publish(route, traced));
  }

  /**
   * Consumes, and again after a lost connection, a closed channel or a cancel. Closing finishes
   * the batch in hand; the other deliveries go back to the queue.
   */
  consume(options: ConsumerOptions): Closable {
    const stop = new AbortController();
    const name = `consuming ${options.queue}`;
    const running = keepRunning(name, this.trouble, stop.signal, async (worked) => {
      await options.probe();
      await this.#publishing.whenOpen(stop.signal);
      await this.#consuming.whenOpen(stop.signal);
      await this.#withChannel(async (channel) => {
        await this.#declare(channel);
        await consume(channel, options, stop.signal, worked);
      });
    });
    return {
      close: () => {
        stop.abort();
        return running;
      },
    };
  }

  #declare(channel: Channel): Promise<void> {
    return declare(channel, [...this.#queues.values()]);
  }

  async #withChannel<Result>(work: (channel: Channel) => Promise<Result>): Promise<Result> {
    const { model, problem } = this.#consuming;
    if (!model) throw new Error(problem);
    const channel = await model.createChannel();
    // A call that is under way rejects with the same error, and a consumer sees the close.
    channel.on('error', () => {});
    try {
      return await work(channel);
    } finally {
      await channel.close().catch(() => {});
    }
  }

  async #preparePublisher(model: ChannelModel, drop: (cause: Error) => void): Promise<void> {
    this.#blocked = undefined;
    model.on('blocked', (reason) => {
      this.#blocked = `the broker blocks publishers: ${reason}`;
      this.trouble.failed('publishing', this.#blocked);
    });
    model.on('unblocked', () => {
      this.#blocked = undefined;
      this.trouble.worked('publishing');
    });
    const channel = await model.createConfirmChannel();
    // A missing exchange closes just the channel. Starting over declares it again.
    channel.on('error', drop);
    channel.on('return', () => void this.redeclare().catch(() => {}));
    await this.#declare(channel);
    this.#publisher = new Publisher(channel);
  }
}
