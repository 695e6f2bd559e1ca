import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { ROOT, TOOLS } from '../paths.ts';
import { type Program, run } from '../program.ts';

const FILES = join(ROOT, 'infra/mysql');

function mysqld(dataDir: string, ...args: string[]): Program {
  return {
    command: join(TOOLS, 'bin/mysqld'),
    args: [
      `--defaults-file=${join(FILES, 'my.cnf')}`,
      `--datadir=${dataDir}`,
      ...(process.getuid?.() === 0 ? ['--user=root'] : []),
      ...args,
    ],
  };
}

/** Makes the data if `dir` has none, and a my.cnf there for MySQL's command-line clients. */
export async function prepareMysql(dir: string, port: number): Promise<Program> {
  const dataDir = join(dir, 'data');
  if (!existsSync(dataDir)) {
    // Made aside and then moved, so that an interrupted start leaves nothing half made.
    const draft = join(dir, 'draft');
    await rm(draft, { recursive: true, force: true });
    await mkdir(dir, { recursive: true });
    await run(mysqld(draft, '--initialize-insecure', `--init-file=${join(FILES, 'root.sql')}`));
    await rename(draft, dataDir);
  }
  const client = [
    'host=127.0.0.1',
    `port=${port}`,
    'user=root',
    'password=waybill',
    'default-character-set=utf8mb4',
  ];
  await writeFile(join(dir, 'my.cnf'), `[client]\n${client.join('\n')}\n`);
  // A socket's path is limited to about 100 characters; this one is relative to the data.
  return mysqld(
    dataDir,
    `--init-file=${join(FILES, 'init.sql')}`,
    `--port=${port}`,
    '--bind-address=127.0.0.1',
    '--socket=mysql.sock',
    '--mysqlx=off',
  );
}

export function mysqlRootUrl(port: number, database = ''): string {
  return `mysql://root:waybill@127.0.0.1:${port}/${database}?allowPublicKeyRetrieval=true`;
}

export async function mysqlAnswers(port: number): Promise<boolean> {
  await (await createConnection(mysqlRootUrl(port))).end();
  return true;
}
