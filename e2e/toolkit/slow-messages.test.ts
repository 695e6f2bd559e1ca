import { setTimeout as sleep } from 'node:timers/promises';
import { createInbox, createIncidents, createOutbox } from '@waybill/messaging';
import { createMysqlPool } from '@waybill/messaging/mysql';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import { defineNote } from './note.ts';

const TIMEOUT_MS = 2000;
const note = defineNote('note');

async function setUp() {
  const app = await openApp({ poolFor: (url) => createMysqlPool({ url, timeoutMs: TIMEOUT_MS }) });
  const options = { db: app.db, broker: app.broker, messages: [note] };
  const outbox = app.own(createOutbox(options));
  const incidents = app.own(createIncidents(options));
  const inbox = app.own(createInbox({ ...options, retryAttempts: 2, retryDelayMs: 10 }));
  await outbox.start();
  await incidents.start();
  const send = (texts) =>
    outbox.transaction((trx) =>
      outbox.add(
        trx,
        note,
        texts.map((text) => ({ text })),
      ),
    );
  const completed = async () => (await outbox.list({ status: 'completed', limit: 99 })).items;
  const opened = async () => (await incidents.list({ limit: 9 })).items;
  return { ...app, inbox, send, completed, opened };
}

const texts = (count) => Array.from({ length: count }, (_, n) => `good ${n}`);

test("waiting messages that together take longer than the pool's deadline each run once", async () => {
  const { sandbox, inbox, send, completed, logs } = await setUp();
  let runs = 0;
  inbox.subscribe(note, 'reader', async () => {
    runs++;
    await sleep(TIMEOUT_MS / 10);
  });
  await send(texts(14));
  await expect.poll(() => sandbox.depth('note.queue')).toBe(14);
  await inbox.start();

  await expect.poll(completed).toHaveLength(14);
  expect([runs, logs]).toEqual([14, []]);
});

const overrun = (trx) =>
  sql`select /*+ max_execution_time(20) */ 1 from inbox where sleep(1) = 0 limit 1`.execute(trx);

test.each(['subscribe', 'subscribeBatch'])(
  'under %s, a message whose query always runs out of time becomes an incident, and holds up no other',
  async (method) => {
    const { sandbox, inbox, send, completed, opened } = await setUp();
    inbox[method](note, 'reader', async (trx, got) => {
      const payloads = method === 'subscribe' ? [got] : got.map(({ payload }) => payload);
      if (payloads.some(({ text }) => text === 'slow')) await overrun(trx);
    });
    await send(['slow', ...texts(10)]);
    await expect.poll(() => sandbox.depth('note.queue')).toBe(11);
    await inbox.start();
    await expect.poll(async () => (await completed()).length).toBe(10);

    // Only while others get through is a failure known to be the message's own.
    const sendAndLook = () => send(['more']).then(opened);
    await expect.poll(sendAndLook).toMatchObject([
      {
        subject: 'slow',
        attempts: 3,
        error: expect.stringContaining('maximum statement execution time exceeded'),
      },
    ]);
  },
);

test('a message that is slow and alone does not hold up those that come later', async () => {
  const { inbox, send, completed } = await setUp();
  let slowRuns = 0;
  inbox.subscribe(note, 'reader', async (trx, { text }) => {
    if (text !== 'slow') return;
    slowRuns++;
    await overrun(trx);
  });
  await inbox.start();
  await send(['slow']);
  await expect.poll(() => slowRuns).toBeGreaterThan(2);

  await send(texts(3));
  await expect.poll(async () => (await completed()).length).toBe(3);
});
