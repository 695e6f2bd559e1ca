import { expect, test } from 'vitest';
import { System } from '../faults/system.ts';
import { audit, isClean } from './audit.ts';

test('the audit catches what is lost, doubled, unexpected or stuck', async () => {
  const system = await System.start();
  const ids = await system.place(3, { userId: 'u' });
  await system.expectAllHandledOnce();
  await Promise.all(system.replicas.map((replica) => replica.stop()));
  const accepted = ids.map((orderId) => ({ orderId, userId: 'u', orderContent: 'tea' }));
  const clean = {
    accepted: 3,
    dispatched: 3,
    credited: 3,
    lost: 0,
    doubled: 0,
    unexpected: 0,
    stuck: 0,
  };
  expect(await audit(system, accepted)).toEqual(clean);
  expect(isClean(clean)).toBe(true);

  for (const [owner, damage, repair, finding] of [
    [
      'points',
      'update points_balance set points = 20',
      'update points_balance set points = 30',
      { credited: 2, lost: 1 },
    ],
    [
      'points',
      'update points_balance set points = 40',
      'update points_balance set points = 30',
      { credited: 4, doubled: 1 },
    ],
    [
      'points',
      `insert into points_balance values ('stranger', 10)`,
      `delete from points_balance where points = 10`,
      { credited: 4, unexpected: 1 },
    ],
    [
      'dispatch',
      `update dispatch set order_content = 'x' limit 1`,
      `update dispatch set order_content = 'tea'`,
      { lost: 1, unexpected: 1 },
    ],
    [
      'order',
      'update order_info_message set status = 1 limit 1',
      'update order_info_message set status = 2',
      { stuck: 1 },
    ],
    ['dispatch', 'delete from dispatch limit 1', 'do 0', { dispatched: 2, lost: 1 }],
  ]) {
    await system.query(owner, damage);
    const result = await audit(system, accepted);
    expect(result).toEqual({ ...clean, ...finding });
    expect(isClean(result)).toBe(false);
    await system.query(owner, repair);
  }
});
