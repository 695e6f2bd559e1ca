import { expect, test } from 'vitest';
import { System } from './system.ts';

const TABLES = { order: 'order_info', points: 'points_balance' };

/** Read-only by an option, a session or a mode, and the two ways in which a group refuses a commit. */
const ERRORS = [1290, 1792, 1836, 3100, 3101];

/**
 * After a switchover the open connections lead to a server that refuses every write, and new ones
 * to a server that takes them. A trigger does the same to the connections that are open now.
 */
async function switchOver(system, errno) {
  for (const [service, table] of Object.entries(TABLES)) {
    const newest = await system.number(
      service,
      'select max(id) from information_schema.processlist',
    );
    await system.query(service, 'drop trigger if exists demoted');
    await system.query(
      service,
      `create trigger demoted before insert on ${table} for each row
       if connection_id() <= ${newest} then
         signal sqlstate 'HY000' set mysql_errno = ${errno}, message_text = 'demoted';
       end if`,
    );
  }
}

test('after a switchover the pools leave the read-only server, and no message is charged', async () => {
  const system = await System.start({ services: Object.keys(TABLES) });
  for (const errno of ERRORS) {
    await switchOver(system, errno);
    await system.place(3);
    await expect
      .poll(() => system.credited(), { message: `error ${errno}` })
      .toBe(system.placed.length);
  }
  expect(system.get('points').output).not.toContain('delivery failed');
});
