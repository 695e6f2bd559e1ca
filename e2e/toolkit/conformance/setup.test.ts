import {
  createBroker,
  createInbox,
  createIncidents,
  createOutbox,
  PermanentError,
} from '@waybill/messaging';
import { createTestBed } from '@waybill/messaging/testing';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { ALL, connect, having, sandbox } from './databases.ts';
import { greeting, Rig } from './rig.ts';

/** A message fails, is replayed and completes, which takes it through every table. */
async function expectWholeStory(rig) {
  await rig.subscribe(async () => {
    if (rig.runs.length <= 2) throw new PermanentError('not yet');
  });
  const now = rig.bed.now().toISOString();
  await rig.send('ada');
  expect(await rig.outbox.backlog()).toMatchObject({ failed: 1, onTheirWay: 0 });
  const [{ id, ...incident }] = (await rig.incidents.list({ limit: 1 })).items;
  expect(incident).toMatchObject({ attempts: 2, replayable: true, createTime: now });
  expect(await rig.incidents.act('replay', { ids: [id] })).toBe(1);
  await rig.bed.settle();
  expect(await rig.incidents.get(id)).toMatchObject({ id: Number(id), status: 'resolved' });
  expect(await rig.find('ada')).toMatchObject({ status: 'completed', sentTime: now });
}

test.for(having('rowLocks'))('%s: replicas that migrate at once all start', async (on) => {
  const replicas = [1, 2, 3].map(async () => {
    const bed = await createTestBed({ db: await connect(on, { database: 'empty' }) });
    onTestFinished(() => bed.close());
    const options = { ...bed.options, messages: [greeting] };
    return [createOutbox, createInbox, createIncidents].map((create) => create(options));
  });
  await Promise.all((await Promise.all(replicas)).flat().map((part) => part.start()));
  await expectWholeStory(await Rig.start(on, {}, { database: 'empty' }));
});

test.for(ALL)('%s: the table may have any name, up to the longest', async (on) => {
  const table = 'Order Messages-'.padEnd(49, 'x');
  const rig = await Rig.start(on, { table });
  await expectWholeStory(rig);
  expect(await rig.count(table)).toBe(1);
});

test.for(having('schemas'))("%s: the table's name may have a schema", async (on) => {
  const schema =
    on === 'mysql' ? new URL(await sandbox.databaseUrl('mail')).pathname.slice(1) : 'm';
  if (on === 'postgresql') await sandbox.queryPostgres('shared', `create schema ${schema}`);
  const rig = await Rig.start(on, { table: `${schema}.outbox` });
  await expectWholeStory(rig);
  expect(await rig.count(`${schema}.outbox`)).toBe(1);
});

const parsingBigint = (parse) => ({
  types: { getTypeParser: (id) => (id === 20 ? parse : pg.types.getTypeParser(id)) },
});

test.for([
  ['mysql', 'text', { supportBigNumbers: true, bigNumberStrings: true }],
  ['postgresql', 'text', parsingBigint(String)],
  ['postgresql', 'a BigInt', parsingBigint(BigInt)],
])('%s: the driver may read bigint as %s', async ([on, , pool]) => {
  await expectWholeStory(await Rig.start(on, {}, { pool }));
});

test.for(having('clock'))("%s: on the real broker, times are the server's own", async (on) => {
  const db = await connect(on, { database: 'clock' });
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const broker = createBroker({ urls: [sandbox.amqpUrl()], logger });
  const options = { db, broker, messages: [greeting], sweepCron: '* * * * * *' };
  const parts = [createOutbox, createInbox, createIncidents].map((create) => create(options));
  const [outbox, inbox, incidents] = parts;
  onTestFinished(async () => {
    for (const part of [...parts, broker]) await part.close();
  });
  let runs = 0;
  inbox.subscribe(greeting, 'host', async () => {
    if (++runs <= 2) throw new PermanentError('not yet');
  });
  broker.start();
  for (const part of parts) await part.start();

  const before = new Date().toISOString();
  await db.transaction().execute((trx) => outbox.add(trx, greeting, [{ name: 'ada' }]));
  await expect.poll(() => incidents.act('replay', {})).toBe(1);
  await expect.poll(() => incidents.count({ status: 'resolved' })).toBe(1);
  await expect.poll(() => outbox.find(['ada'])).toMatchObject([{ status: 'completed' }]);

  const [{ createTime, sentTime }] = await outbox.find(['ada']);
  const [incident] = (await incidents.list({ limit: 1 })).items;
  const after = new Date().toISOString();
  for (const times of [
    [before, createTime, sentTime, after],
    [createTime, incident.createTime, incident.updateTime, after],
  ]) {
    expect(times).toEqual(times.toSorted());
  }
});
