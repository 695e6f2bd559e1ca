import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { createInbox, createOutbox, defineMessage } from '../index.ts';
import { MemoryBroker } from '../testing/memory-broker.ts';
import { createTestBed } from '../testing/test-bed.ts';

const note = defineMessage({
  type: 'note',
  schema: z.object({ text: z.string() }),
  exchange: 'notes',
  subject: ({ text }) => text,
  subscribers: { reader: { queue: 'reader' } },
});

const TIMEOUT_MS = 10_000;

test.each([
  ['loses', 'confirmed'],
  ['refuses', 'refused'],
])('when the broker no longer %s messages, no backoff keeps one waiting', async (_, outcome) => {
  const bed = await createTestBed();
  onTestFinished(() => bed.close());
  const settings = { ...bed.options, receiptTimeoutMs: TIMEOUT_MS, maxResends: 20 };
  const outbox = createOutbox({ ...settings, messages: [note] });
  const inbox = createInbox(bed.options);
  const handled = [];
  inbox.subscribe(note, 'reader', async (_, { text }) => void handled.push(text));
  await Promise.all([outbox.start(), inbox.start()]);
  const add = (text) => outbox.transaction((trx) => outbox.add(trx, note, [{ text }]));

  const outage = vi.spyOn(MemoryBroker.prototype, 'publish').mockReturnValue(outcome);
  onTestFinished(() => outage.mockRestore());
  await add('old');
  // By then its next try is about ten minutes away.
  await bed.advance(750_000);
  expect(outage.mock.calls.length).toBeLessThan(9);
  await add('young');
  await bed.settle();
  outage.mockRestore();

  await bed.advance(6 * TIMEOUT_MS);
  expect(handled).toEqual(['young', 'old']);
});
