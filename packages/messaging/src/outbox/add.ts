import { type Context, context } from '@opentelemetry/api';
import { afterCommit } from '../database/transaction.ts';
import { subscriptionsOf } from '../messages/catalogue.ts';
import type { Message } from '../messages/define-message.ts';
import { writePayload } from '../messages/payload.ts';
import { traceparentOf } from '../monitoring/tracing.ts';
import { aFunction, option, readOptions } from '../parts/options.ts';
import { relay } from './relay.ts';
import type { Sender } from './sender.ts';
import { idsOf, type NewRow, SEND_BATCH } from './store/store.ts';
import { awaiting, writeWaits } from './stored-waits.ts';

/** Far below the broker's limit, so that no row is unsendable and a batch of them fits in memory. */
const MAX_BODY_BYTES = 256 * 1024;
const MAX_SUBJECT_LENGTH = 255;

export interface AddOptions<Payload, Name> {
  /** Send to this subscriber's queue alone, not to the exchange. */
  to?: Name;
  /** For a transaction that serves several traces. By default each message joins the active one. */
  traceContextOf?: (payload: Payload) => Context;
}

const ADD_OPTIONS = {
  to: option<string>("a subscriber's name", (name) => typeof name === 'string').optional(),
  traceContextOf: aFunction<(payload: unknown) => Context>().optional(),
};

/** Stores a row for each payload, and sees to it that they leave as soon as `trx` commits. */
export async function addMessages(
  sender: Sender,
  sweepNow: () => void,
  [trx, message, payloads, options = {}]: [unknown, Message, readonly unknown[], unknown?],
): Promise<void> {
  const { catalogue, store, inFlight, clock } = sender;
  const { to, traceContextOf } = readOptions('outbox.add', options, ADD_OPTIONS);
  const { type, exchange } = message;
  if (!catalogue.messages.includes(message)) throw new Error(`this outbox was not given ${type}`);
  if (!Array.isArray(payloads)) throw new TypeError('outbox.add: payloads must be an array');
  if (payloads.length === 0) return;
  const only = to === undefined ? undefined : catalogue.find(type, to);
  if (to !== undefined && !only) throw new Error(`${type} has no subscriber "${to}"`);

  const alike = {
    type,
    destination: only?.queue ?? exchange,
    timestamp: Math.floor(clock.now() / 1000),
    subscribers: writeWaits(awaiting(only ? [only] : subscriptionsOf(message))),
  };
  const rows = payloads.map((payload) => ({
    message_id: clock.newId(),
    traceparent: traceparentOf(traceContextOf?.(payload) ?? context.active()) ?? null,
    ...alike,
    ...contentOf(message, payload),
  }));

  // There are no hooks in a transaction that the user has opened. Its rows wait for the next sweep.
  const hooks = afterCommit(trx);
  const sendNow = hooks !== undefined && inFlight.hasRoom && rows.length <= SEND_BATCH;
  await store.insertRows(trx, rows, sendNow);
  const send = (): void => inFlight.send(rows.length, () => relay(sender, idsOf(rows)));
  hooks?.push(sendNow ? send : sweepNow);
}

function contentOf(message: Message, payload: unknown): Pick<NewRow, 'subject' | 'content'> {
  const checked = message.schema.parse(payload);
  const content = writePayload(message, checked);
  if (Buffer.byteLength(content) > MAX_BODY_BYTES) {
    throw new RangeError(`the body of a ${message.type} message is over ${MAX_BODY_BYTES} bytes`);
  }
  const subject = message.subject(checked)?.toString().toWellFormed();
  if (subject === undefined || [...subject].length > MAX_SUBJECT_LENGTH) {
    const rule = `must be text of at most ${MAX_SUBJECT_LENGTH} characters`;
    throw new RangeError(`the subject of a ${message.type} message ${rule}`);
  }
  return { subject, content };
}
