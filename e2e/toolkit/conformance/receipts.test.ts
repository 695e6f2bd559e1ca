import { createOutbox } from '@waybill/messaging';
import { expect, test } from 'vitest';
import { ALL } from './databases.ts';
import { names, Rig } from './rig.ts';

const QUICK = { receiptTimeoutMs: 5000 };

test.for(ALL)(
  '%s: what a wiped broker has lost is sent again, once by two replicas',
  async (on) => {
    const rig = await Rig.start(on, QUICK);
    await createOutbox(rig.options).start();
    await rig.send(...names(30));
    rig.bed.wipe();
    await rig.bed.advance(20_000);
    expect(await rig.queued()).toBe(30);

    await rig.subscribe();
    expect(await rig.greeted()).toEqual(names(30));
    expect(await rig.outbox.find(names(30))).toMatchObject(
      Array(30).fill({ status: 'completed', retryCount: 1, subscribers: { host: { resends: 1 } } }),
    );
  },
);

test.for(ALL)('%s: a lost receipt is made good by a copy that has no effect', async (on) => {
  const rig = await Rig.start(on, QUICK);
  await rig.send('ada');
  await rig.outbox.close();
  await rig.subscribe();
  rig.bed.wipe();
  await createOutbox(rig.options).start();
  await rig.bed.advance(20_000);
  expect(await rig.find('ada')).toMatchObject({ status: 'completed', retryCount: 1 });
  expect(rig.runs).toEqual(['ada']);
});

test.for(ALL)('%s: a subscriber that is down causes one stall alert, and no resend', async (on) => {
  const rig = await Rig.start(on, { ...QUICK, stallAlertMs: 10_000 });
  await createOutbox(rig.options).start();
  await rig.send('ada', 'bo');
  await rig.bed.advance(30_000);
  expect([await rig.queued(), rig.alerts]).toMatchObject([2, [{ kind: 'stall', count: 2 }]]);

  // The next stall is a new one.
  const inbox = await rig.subscribe();
  await inbox.close();
  await rig.bed.advance(5000);
  await rig.send('cy');
  await rig.bed.advance(15_000);
  expect(rig.alerts).toMatchObject([{ count: 2 }, { count: 1 }]);
});

test.for(ALL)('%s: when the resends are used up, the message is an incident', async (on) => {
  const rig = await Rig.start(on, { ...QUICK, maxResends: 0 });
  await rig.send('ada');
  rig.bed.wipe();
  await rig.bed.advance(25_000);
  expect(await rig.statusOf('ada')).toBe('failed');
  expect(await rig.incidents.summary()).toMatchObject([{ reason: 'no_receipt', count: 1 }]);
});
