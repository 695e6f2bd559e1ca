import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../paths.ts';
import { reservePort } from '../ports.ts';
import { Child, run } from '../program.ts';
import { scratchDir } from '../scratch-dir.ts';
import { mysqlAnswers, prepareMysql } from './mysql.ts';

test("the image's first start can be cut off, and a later one keeps the data", async () => {
  const dir = scratchDir();
  const data = join(dir, 'data');
  mkdirSync(data);
  const command = join(ROOT, 'infra/mysql/initialize.sh');
  const args = [data, '--no-defaults', ...(process.getuid() === 0 ? ['--user=root'] : [])];

  const first = spawn(command, args, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  first.stderr.resume();
  await expect.poll(() => existsSync(join(data, 'mysql.ibd')), { interval: 10 }).toBe(true);
  process.kill(-first.pid, 'SIGKILL');
  await once(first, 'close');
  await run({ command, args });

  const port = await reservePort();
  const server = new Child(await prepareMysql(dir, port));
  onTestFinished(() => server.stop());
  await server.until(() => mysqlAnswers(port));
  const url = `mysql://waybill_order:waybill@127.0.0.1:${port}/waybill_order`;
  await (await createConnection(`${url}?allowPublicKeyRetrieval=true`)).end();

  await server.stop();
  await run({ command, args });
  expect(existsSync(join(data, 'waybill_order'))).toBe(true);
});
