import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDir } from '../scratch-dir.ts';

// The state's folder is read as the modules load.
vi.stubEnv('WAYBILL_STATE_DIR', scratchDir());
vi.resetModules();
const { startDaemons, stopDaemons } = await import('./daemons.ts');
const { LOGS } = await import('./logs.ts');
const { isAlive, isRunning, readPidFile, startedNames } = await import('./pids.ts');

function start(name, command, ...args) {
  onTestFinished(() => stopDaemons(name));
  return startDaemons(name, [{ command, args }]);
}

test('a program that ends is started again, until its unit is stopped', async () => {
  const [first] = await start('sleeper', 'sleep', '600');
  process.kill(first.pid, 'SIGTERM');
  await expect.poll(() => readPidFile('sleeper')[0].pid).not.toBe(first.pid);
  expect(isRunning('sleeper')).toBe(true);

  const withSupervisor = readPidFile('sleeper');
  await stopDaemons('sleeper');
  expect(withSupervisor.map(isAlive)).toEqual([false, false]);
  expect(startedNames()).toEqual([]);
});

test('a program that keeps ending is restarted ever more slowly', async () => {
  await start('quitter', 'false');
  await expect
    .poll(() => readFileSync(join(LOGS, 'quitter'), 'utf8'))
    .toMatch(/exit code 1.* 100 ms.* 200 ms.* 400 ms/s);
});

test('a program is stopped also when its supervisor was killed', async () => {
  const [orphan] = await start('orphan', 'sleep', '600');
  process.kill(readPidFile('orphan')[1].pid, 'SIGKILL');
  await stopDaemons('orphan');
  expect(isAlive(orphan)).toBe(false);
});
