import { expect, onTestFinished, test } from 'vitest';
import { messageOf } from '../../test/bed.ts';
import { toAdapter } from '../database/adapter.ts';
import { createInbox, createIncidents, createOutbox } from '../index.ts';
import { openSqlite } from '../testing/sqlite.ts';
import { createTestBed } from '../testing/test-bed.ts';

test('a batch costs eight statements, whatever its size and whatever features other types use', async () => {
  const adapter = toAdapter(openSqlite());
  const statements = [];
  const execute = (query, trx) => {
    statements.push(
      `${query.sql.split(' ')[0]} ${/"(outbox|inbox|incident)\w*"/.exec(query.sql)?.[0]}`,
    );
    return adapter.execute(query, trx);
  };
  const bed = await createTestBed({ db: { ...adapter, execute } });
  onTestFinished(() => bed.close());
  const plain = messageOf('plain', { subscribers: { left: { queue: 'left' } } });
  const options = { ...bed.options, messages: [plain, messageOf('step', { ordered: true })] };
  const [outbox, inbox, incidents] = [createOutbox, createInbox, createIncidents].map((create) =>
    create(options),
  );
  inbox.subscribeBatch(plain, 'left', async () => {});
  for (const part of [outbox, inbox, incidents]) await part.start();

  const send = async (count) => {
    statements.length = 0;
    const payloads = Array.from({ length: count }, (_, n) => ({ subject: `${n}`, label: '' }));
    await outbox.transaction((trx) => outbox.add(trx, plain, payloads));
    await bed.settle();
    return statements.toSorted();
  };
  // A consumer takes its first message by itself.
  await send(1);
  expect(await send(100)).toEqual([
    'insert "inbox"',
    'insert "outbox"',
    'select "inbox_horizon"',
    'select "incident"',
    'select "outbox"', // The relay reads back what was committed.
    'select "outbox"', // The receipt locks its rows.
    'update "outbox"',
    'update "outbox"',
  ]);
});
