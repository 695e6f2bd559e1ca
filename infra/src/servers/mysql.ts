import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { ROOT, TOOLS } from '../paths.ts';
import { type Program, run } from '../program.ts';

function mysqld(dataDir: string, ...args: string[]): Program {
  return {
    command: join(TOOLS, 'bin/mysqld'),
    args: [
      `--defaults-file=${join(ROOT, 'infra/mysql/my.cnf')}`,
      `--datadir=${dataDir}`,
      ...(process.getuid?.() === 0 ? ['--user=root'] : []),
      ...args,
    ],
  };
}

/** Like the official image, it makes the databases and users if `dir` has no data yet. */
export async function prepareMysql(dir: string, port: number): Promise<Program> {
  const dataDir = join(dir, 'data');
  if (!existsSync(dataDir)) {
    // Made aside and then moved, so that an interrupted start leaves nothing half made.
    const draft = join(dir, 'draft');
    const script = join(dir, 'init.sql');
    await rm(draft, { recursive: true, force: true });
    await mkdir(dir, { recursive: true });
    const shared = await readFile(join(ROOT, 'infra/mysql/init.sql'), 'utf8');
    await writeFile(script, `${shared}\nALTER USER root@localhost IDENTIFIED BY 'waybill';\n`);
    await run(mysqld(draft, '--initialize-insecure', `--init-file=${script}`));
    await rename(draft, dataDir);
  }
  // A socket's path is limited to about 100 characters; this one is relative to the data.
  return mysqld(
    dataDir,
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
