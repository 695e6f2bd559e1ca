import { createInbox, createOutbox } from '@waybill/messaging';
import { expect, test } from 'vitest';
import { EVERY_SECOND, openApp } from './app.ts';
import { defineNote } from './note.ts';

const messages = ['odd', 'fine'].map(defineNote);
const [odd, fine] = messages;

test.each([
  ['odd.queue', { 'x-queue-type': 'classic' }],
  ['odd.queue.delay.2000', { 'x-queue-type': 'quorum', 'x-message-ttl': 5 }],
  ['odd.receipt.queue', { 'x-queue-type': 'quorum', 'x-max-length': 5 }],
])('if %s has other arguments it is named, and other types go on', async (queue, args) => {
  const { sandbox, db, broker, own } = await openApp({ started: false });
  await sandbox.amqp((channel) => channel.assertQueue(queue, { arguments: args }));
  const options = { db, broker, messages, sweepCron: EVERY_SECOND, receiptTimeoutMs: 300 };
  const outbox = own(createOutbox(options));
  const inbox = own(createInbox(options));
  for (const message of messages) inbox.subscribe(message, 'reader', async () => {});
  const send = (message, text) => outbox.transaction((trx) => outbox.add(trx, message, [{ text }]));
  const statusOf = async (text) => (await outbox.find([text]))[0].status;
  broker.start();
  await outbox.start();

  // This message is lost, to show that resends go on as well.
  await send(fine, 'lost');
  await expect.poll(() => statusOf('lost')).toBe('sent');
  await sandbox.amqp((channel) => channel.purgeQueue('fine.queue'));
  await inbox.start();
  await send(odd, 'held');
  await expect.poll(() => statusOf('lost')).toBe('completed');
  expect(broker.problem()).toContain(queue);

  await sandbox.amqp((channel) => channel.deleteQueue(queue));
  await expect.poll(() => statusOf('held')).toBe('completed');
  await expect.poll(() => broker.problem()).toBeUndefined();
});
