import { join } from 'node:path';
import { Child, ROOT, run, Sandbox, sharedServers } from '@waybill/infra';
import { expect, onTestFinished, test } from 'vitest';
import { installWithToolkit, pnpm, TARBALL } from '../scratch-project.ts';

test('the packed toolkit passes publint, and runs the example in a project of its own', async () => {
  const project = await installWithToolkit('example');
  const tarball = join(project, TARBALL);
  await run({ command: join(ROOT, 'e2e/node_modules/.bin/publint'), args: ['--strict', tarball] });
  const files = await run({ command: 'tar', args: ['-tf', tarball] });
  for (const name of ['README.md', 'LICENSE', 'dist/index.d.ts']) expect(files).toContain(name);
  await pnpm(project, 'exec', 'tsc');

  await using sandbox = await new Sandbox(sharedServers()).open();
  const example = new Child({
    command: process.execPath,
    args: [join(project, 'main.ts'), 'ada', 'bo'],
    env: { DATABASE_URL: await sandbox.databaseUrl('app'), AMQP_URL: sandbox.amqpUrl() },
  });
  onTestFinished(() => example.stop());
  await expect.poll(() => sandbox.depth('mailer.queue')).toBe(2);

  // Ada's message again, and a third user behind it to show when it has been taken.
  const [ada] = await sandbox.query('app', 'select * from user_message order by message_id');
  await sandbox.amqp((channel) => {
    channel.sendToQueue('welcome.queue', Buffer.from(ada.content), { messageId: ada.message_id });
    channel.sendToQueue('welcome.queue', Buffer.from('{"userId":"cy"}'), { messageId: 'third' });
  });
  await expect.poll(() => sandbox.depth('mailer.queue')).toBe(3);
  expect(await sandbox.query('app', 'select * from app_user order by user_id')).toEqual([
    { user_id: 'ada', welcome_points: 100 },
    { user_id: 'bo', welcome_points: 100 },
  ]);
  expect(await sandbox.depth('ledger.queue')).toBe(0);
  expect(await example.stop('SIGINT')).toBe(0);
});
