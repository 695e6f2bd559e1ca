import type { Subscription } from '../catalogue.ts';
import type { Message } from '../define-message.ts';
import type { Envelope } from '../rabbitmq/envelope.ts';
import type { RabbitMq } from '../rabbitmq/rabbitmq.ts';
import { delayQueue, TO_DEAD_LETTERS, toQueue } from '../rabbitmq/topology.ts';
import { traceIdOf } from '../rabbitmq/tracing.ts';
import { readPayload } from '../read-payload.ts';
import { sendReceipt } from '../receipts/receipt.ts';
import { type Failure, fateOf, invalidMessage } from './failure.ts';
import { type Candidate, type Handler, handleOnce } from './handle-once.ts';

export interface Subscriber<DB, Payload> extends Subscription, Handler<DB, Valid<Payload>> {
  message: Message<Payload>;
  broker: RabbitMq;
  retryAttempts: number;
  retryDelayMs: number;
}

interface Valid<Payload> extends Candidate {
  payload: Payload;
  envelope: Envelope;
}

interface Failed {
  envelope: Envelope;
  failure: Failure;
  subject?: string;
}

/**
 * Settles a batch: each delivery has taken effect, now or earlier, or is confirmed in the retry
 * or dead-letter queue. Only then does the consumer ack.
 */
export async function settle<DB, Payload>(
  subscriber: Subscriber<DB, Payload>,
  batch: Envelope[],
): Promise<void> {
  const { broker, message } = subscriber;
  const valid: Valid<Payload>[] = [];
  const failed: Failed[] = [];
  for (const envelope of batch) {
    const checked = check(message, envelope);
    if ('failure' in checked) failed.push(checked);
    else valid.push(checked);
  }

  const done = { handled: [] as string[], duplicate: [] as string[] };
  for (const [{ messageId, payload, envelope }, result] of await handleOnce(subscriber, valid)) {
    if (typeof result === 'string') done[result].push(messageId);
    else failed.push({ envelope, failure: result, subject: message.subject(payload) });
  }
  // A duplicate is receipted too: it may have been sent because the first receipt was lost.
  sendReceipt(broker, subscriber, 'handled', [...done.handled, ...done.duplicate]);
  for (const [outcome, ids] of Object.entries(done)) {
    broker.metrics.deliveries.inc({ subscriber: subscriber.subscriber, outcome }, ids.length);
  }

  await Promise.all(failed.map((one) => moveOn(subscriber, one)));
}

function check<Payload>(message: Message<Payload>, envelope: Envelope): Valid<Payload> | Failed {
  const { id: messageId, timestamp, body, headers } = envelope;
  if (messageId === undefined) {
    return { envelope, failure: invalidMessage('message_id is missing, or is not UTF-8 text') };
  }
  const read = readPayload(message.schema, body);
  if ('problem' in read) return { envelope, failure: invalidMessage(read.problem) };
  return { messageId, timestamp, force: headers.force === true, payload: read.payload, envelope };
}

/** A copy carries the error along, which a nack could not. */
async function moveOn<DB, Payload>(
  { broker, subscriber, queue, retryAttempts, retryDelayMs }: Subscriber<DB, Payload>,
  { envelope, failure, subject }: Failed,
): Promise<void> {
  const { reason, errorCode, error } = failure;
  const fate = fateOf(failure, envelope.headers, retryAttempts);
  const attempts = (envelope.headers.attempts ?? 0) + 1;
  const [route, death] =
    fate === 'retried'
      ? [toQueue(delayQueue(queue, retryDelayMs).name), {}]
      : [TO_DEAD_LETTERS, { queue, reason, errorCode, error }];
  const headers = { ...envelope.headers, attempts, ...death };

  const outcome = await broker.publish(route, { ...envelope, headers });
  if (outcome !== 'confirmed') throw new Error(`a failed delivery could not be moved: ${outcome}`);
  broker.metrics.deliveries.inc({ subscriber, outcome: fate });
  const ids = { messageId: envelope.id, subject, traceId: traceIdOf(envelope) };
  broker.logger.warn({ ...ids, subscriber, attempts, reason, error, fate }, 'delivery failed');
}
