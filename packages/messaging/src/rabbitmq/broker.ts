import type { Registry } from 'prom-client';
import type { Logger } from '../background/logger.ts';
import { RabbitMq } from './rabbitmq.ts';

export interface BrokerOptions {
  /** `amqp(s)://user:password@host:port/vhost`, one for each node of a cluster. */
  urls: readonly string[];
  logger: Logger;
  /** Default 10. */
  heartbeatSeconds?: number;
  /** Where the metrics of this broker, and of everything that uses it, are registered. */
  registry?: Registry;
}

/** The process's link to RabbitMQ, shared by its outbox, inbox and incidents. */
export interface Broker {
  /** Connects in the background, and again whenever a connection is lost. */
  start(): void;
  /** Waits for the open confirms. Close whatever uses the broker first. */
  close(): Promise<void>;
  /** Why the broker can't be used just now, or undefined if it can. */
  problem(): string | undefined;
  /** How many messages are ready in each queue that this process declares. */
  depths(): Promise<Record<string, number>>;
}

export function createBroker(options: BrokerOptions): Broker {
  return new RabbitMq(options);
}
