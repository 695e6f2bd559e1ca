import type { Sandbox } from '@waybill/infra';
import { findUnreceipted } from './callback-mode.ts';
import type { Accepted } from './clients.ts';

export interface Audit {
  accepted: number;
  dispatched: number;
  credited: number;
  /** Missing effects that nothing is still working on. */
  lost: number;
  /** Effects, or messages, beyond one for each order. */
  doubled: number;
  /** Orders and effects that no client asked for. */
  unexpected: number;
  /** Orders whose message is unfinished, or that have an unresolved incident. */
  stuck: number;
}

const POINTS_PER_ORDER = 10;

/** Compares the databases with the clients' own records, and believes nothing else. */
export async function audit(sandbox: Sandbox, accepted: Accepted[]): Promise<Audit> {
  const columns = 'order_id orderId, user_id userId, order_content orderContent';
  const stored = await sandbox.query<Accepted>('order', `select ${columns} from order_info`);
  const dispatches = await sandbox.query<Accepted>('dispatch', `select ${columns} from dispatch`);
  const balances = await sandbox.query<{ userId: string; points: number }>(
    'points',
    'select user_id userId, points from points_balance',
  );
  const stuck = await findStuck(sandbox);
  const result: Audit = {
    accepted: accepted.length,
    dispatched: dispatches.length,
    credited: balances.reduce((sum, { points }) => sum + points, 0) / POINTS_PER_ORDER,
    lost: 0,
    doubled: await sandbox.number(
      'order',
      'select count(*) - count(distinct subject) from order_info_message',
    ),
    unexpected: 0,
    stuck: stuck.size,
  };

  const compare = (keyOf: (order: Accepted) => string, effects: Map<string, number>): void => {
    const expected = Map.groupBy(accepted, keyOf);
    for (const [key, orders] of expected) {
      const found = effects.get(key) ?? 0;
      const finished = orders.filter(({ orderId }) => !stuck.has(orderId));
      result.lost += Math.max(0, finished.length - found);
      result.doubled += Math.max(0, found - orders.length);
    }
    for (const [key, found] of effects) if (!expected.has(key)) result.unexpected += found;
  };
  const whole = ({ orderId, userId, orderContent }: Accepted): string =>
    JSON.stringify([orderId, userId, orderContent]);
  for (const rows of [stored, dispatches]) {
    compare(whole, new Map([...Map.groupBy(rows, whole)].map(([key, same]) => [key, same.length])));
  }
  compare(
    (order) => order.userId,
    new Map(balances.map(({ userId, points }) => [userId, points / POINTS_PER_ORDER])),
  );
  return result;
}

export async function findStuck(sandbox: Sandbox): Promise<Set<string>> {
  const rows = [
    ...(await sandbox.query(
      'order',
      'select subject from order_info_message where status in (0, 1, 3, 4)',
    )),
    ...(await findUnreceipted(sandbox)),
    ...(await sandbox.query(
      'dlq-worker',
      `select subject from incident where status <> 'resolved'`,
    )),
  ];
  return new Set(rows.map(({ subject }) => String(subject)));
}

export function isClean({ lost, doubled, unexpected, stuck }: Audit): boolean {
  return lost + doubled + unexpected + stuck === 0;
}
