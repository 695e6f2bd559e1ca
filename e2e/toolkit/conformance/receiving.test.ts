import { createInbox, defineMessage } from '@waybill/messaging';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { ALL, countLockWaits, having } from './databases.ts';
import { greeting, meetingOf, names, Rig } from './rig.ts';

test.for(ALL)('%s: a duplicate has no effect, and is not run', async (on) => {
  const rig = await Rig.start(on);
  await rig.subscribe();
  rig.bed.duplicate();
  await rig.send('ada', 'bo');
  await rig.outbox.resend((await rig.find('ada')).messageId);
  await rig.bed.settle();
  expect([rig.runs, await rig.greeted()]).toEqual(Array(2).fill(['ada', 'bo']));
});

test.for(ALL)(
  '%s: of a batch with old, new and repeated ids, each takes effect once',
  async (on) => {
    const rig = await Rig.start(on);
    const first = await rig.subscribe();
    await rig.send('old');
    await first.close();
    await rig.send(...names(20));
    await rig.outbox.resend((await rig.find('old')).messageId);

    rig.bed.duplicate();
    const inbox = createInbox(rig.options);
    inbox.subscribeBatch(greeting, 'host', async (trx, deliveries) => {
      for (const { payload } of deliveries) await rig.greet(trx, payload.name);
    });
    await inbox.start();
    await rig.bed.settle();
    expect(await rig.greeted()).toEqual([...names(20), 'old']);
    expect(await rig.outbox.backlog()).toMatchObject({ onTheirWay: 0 });
  },
);

test.for(ALL)('%s: ids that differ in case, accent, space or type are different', async (on) => {
  const rig = await Rig.start(on);
  const subscribers = { host: { queue: 'door' } };
  const farewell = defineMessage({ ...greeting, type: 'farewell', exchange: 'bye', subscribers });
  const inbox = createInbox(rig.options);
  for (const message of [greeting, farewell]) {
    inbox.subscribe(message, 'host', (trx, { name }) => rig.greet(trx, name));
  }
  await inbox.start();
  rig.bed.duplicate();
  const ids = ['a', 'A', 'á', 'a '];
  for (const queue of ['host', 'door']) {
    for (const id of ids) await rig.publish(`${queue} ${id}`, { id }, queue);
  }
  const expected = ids.flatMap((id) => [`host ${id}`, `door ${id}`]);
  expect(await rig.greeted()).toEqual(expected.sort());
});

test.for(having('rowLocks').flatMap((on) => ['commits', 'fails'].map((first) => [on, first])))(
  '%s: a message at two replicas at once takes effect once, when the first %s',
  async ([on, first]) => {
    const rig = await Rig.start(on);
    const handler = async () => {
      if (rig.runs.length > 1) return;
      await expect.poll(() => countLockWaits(on)).toBe(1);
      if (first === 'fails') throw new Error('not now');
    };
    await rig.subscribe(handler);
    await rig.subscribe(handler);
    await Promise.all([1, 2].map(() => rig.publish('ada', { id: 'same' })));
    await rig.bed.advance(5000);
    expect([rig.runs.length, await rig.greeted()]).toEqual([first === 'fails' ? 2 : 1, ['ada']]);
  },
);

test.for(having('rowLocks'))('%s: a deadlock is run again, and costs no attempt', async (on) => {
  const rig = await Rig.start(on, { retryDelayMs: 600_000 });
  await sql`create table if not exists counter (id int primary key, n int)`.execute(rig.db);
  await sql`insert into counter values (1, 0), (2, 0)`.execute(rig.db);
  const meet = meetingOf(2);
  const handler = async (trx, name) => {
    await sql`update counter set n = n + 1 where id = ${Number(name)}`.execute(trx);
    await meet();
    await sql`update counter set n = n + 1 where id <> ${Number(name)}`.execute(trx);
  };
  await rig.subscribe(handler);
  await rig.subscribe(handler);
  await rig.send('1', '2');
  expect([rig.runs.length, await rig.greeted()]).toEqual([3, ['1', '2']]);
  expect(await rig.db.selectFrom('counter').select('n').execute()).toEqual([{ n: 2 }, { n: 2 }]);
});

test.for(having('rowLocks'))('%s: a locked row holds up no other message', async (on) => {
  const rig = await Rig.start(on, { retryDelayMs: 600_000 });
  await sql`create table if not exists seat (id int primary key)`.execute(rig.db);
  await sql`insert into seat values (1)`.execute(rig.db);
  await rig.subscribe(async (trx, name) => {
    // The first wait is ended by the user's own limit, and the later ones by the toolkit's.
    const limit = on === 'mysql' ? 'innodb_lock_wait_timeout = 1' : 'local lock_timeout = 1';
    if (rig.runs.length === 1) await sql`set ${sql.raw(limit)}`.execute(trx);
    if (name === 'blocked') await sql`select 1 from seat for update`.execute(trx);
  });
  await rig.db.transaction().execute(async (trx) => {
    await sql`select 1 from seat for update`.execute(trx);
    await rig.send('blocked', 'free');
    await rig.bed.advance(1000);
  });
  expect(await rig.greeted()).toEqual(['free']);
  expect(await rig.options.broker.depths()).toMatchObject({ 'host.delay.600000': 1 });
});

test.for(ALL)("%s: a handler's own duplicate key is a failure, not a duplicate", async (on) => {
  const rig = await Rig.start(on);
  await sql`create table if not exists badge (id int primary key)`.execute(rig.db);
  await rig.subscribe((trx) => sql`insert into badge values (1)`.execute(trx));
  await rig.send('ada', 'bo');
  await rig.bed.advance(5000);
  expect([await rig.greeted(), await rig.statusOf('bo')]).toEqual([['ada'], 'failed']);
});

test.for(ALL)("%s: a handler's message is sent only if its effect commits", async (on) => {
  const rig = await Rig.start(on);
  await rig.subscribe(async (trx, name) => {
    if (name === 'ada') await rig.add(trx, 'her friend');
    if (rig.runs.length === 1) throw new Error('not yet');
  });
  await rig.send('ada');
  await rig.bed.advance(2000);
  expect(await rig.greeted()).toEqual(['ada', 'her friend']);
});

test.for(ALL)(
  '%s: delivery.fail after a failed statement charges that delivery alone',
  async (on) => {
    const rig = await Rig.start(on);
    await sql`create table if not exists age (years int check (years < 150))`.execute(rig.db);
    await rig.send('1', '2', '200', '3', '300', '4');
    const inbox = createInbox(rig.options);
    inbox.subscribeBatch(greeting, 'host', async (trx, deliveries) => {
      for (const { payload, fail } of deliveries) {
        await sql`insert into age values (${Number(payload.name)})`.execute(trx).catch(fail);
      }
    });
    await inbox.start();
    await rig.bed.settle();
    expect(await rig.count('age')).toBe(4);

    await rig.bed.advance(5000);
    const { items } = await rig.incidents.list({ limit: 10 });
    expect(items.map(({ subject, error }) => [subject, error]).sort()).toEqual([
      ['200', expect.stringMatching(/check constraint/i)],
      ['300', expect.stringMatching(/check constraint/i)],
    ]);
  },
);
