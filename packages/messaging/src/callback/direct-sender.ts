import type { Context } from '@opentelemetry/api';
import { drain, Job } from '../background/job.ts';
import { subscriptionsOf } from '../catalogue.ts';
import type { Message } from '../define-message.ts';
import { sendRemedy } from '../outbox/resend.ts';
import type { Broker } from '../rabbitmq/broker.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { delayQueue, queuesOf, toQueue } from '../rabbitmq/topology.ts';
import { traceparentOf } from '../rabbitmq/tracing.ts';
import { checkerReceiptQueue, checkQueue, messageIdOf, type Resend } from './protocol.ts';

interface Options<Payload> {
  broker: Broker;
  message: Message<Payload>;
  /** When it happened. Every copy has to carry the same timestamp. */
  timeOf(payload: Payload): Date;
  traceContextOf(payload: Payload): Context;
  receiptTimeoutMs: number;
  sweepCron: string;
  /** Has the checker look at the next stored subjects, and answers how many there were. */
  reconcile(): Promise<number>;
}

/** Sends without an outbox, for one message to each subject. */
export interface DirectSender<Payload> {
  /** Declares the checker's queues, and answers the function to call after a commit. */
  publisher(): (payloads: Payload[]) => void;
  /** Does what the checker asks. False if the broker was away. */
  resend(request: Omit<Resend, 'subjects'>, payloads: Payload[]): Promise<boolean>;
  /** Starts reconciling. */
  start(): void;
  close(): Promise<void>;
}

export function createDirectSender<Payload>(options: Options<Payload>): DirectSender<Payload> {
  const { message, timeOf, traceContextOf, receiptTimeoutMs, sweepCron, reconcile } = options;
  const broker = RabbitMq.of(options.broker);
  let reconciler: Job | undefined;
  broker.use(queuesOf(message));

  const envelopeOf = (payload: Payload): Envelope => ({
    id: messageIdOf(message, message.subject(payload)),
    type: message.type,
    timestamp: Math.floor(timeOf(payload).getTime() / 1000),
    body: Buffer.from(JSON.stringify(payload)),
    headers: { traceparent: traceparentOf(traceContextOf(payload)) },
  });

  return {
    publisher() {
      const toAll = { exchange: message.exchange, key: '' };
      const delay = delayQueue(checkQueue(message).name, receiptTimeoutMs);
      broker.use([checkQueue(message), delay, checkerReceiptQueue(message)]);
      // Nobody waits for the confirms: there is no row to mark, and the receipts will tell.
      return (payloads) => {
        if (!broker.canPublish) return;
        for (const payload of payloads) void broker.publish(toAll, envelopeOf(payload));
        void broker.publish(toQueue(delay.name), checkOf(payloads.map(message.subject)));
      };
    },

    async resend({ subscriber, remedy }, payloads) {
      const to = subscriptionsOf(message).find((one) => one.subscriber === subscriber);
      if (!to) throw new Error(`${message.type} has no such subscriber`);
      if (!broker.canPublish) return false;
      const sends = payloads.map((payload) => sendRemedy(broker, to, remedy, envelopeOf(payload)));
      return !(await Promise.all(sends)).includes('unknown');
    },

    start() {
      reconciler ??= Job.start('reconciling', sweepCron, broker.trouble, (stop) =>
        drain(stop, reconcile),
      );
    },

    close: async () => reconciler?.close(),
  };
}

function checkOf(subjects: string[]): Envelope {
  const body = Buffer.from(JSON.stringify({ subjects }));
  return { id: undefined, type: 'waybill.check', timestamp: undefined, body, headers: {} };
}
