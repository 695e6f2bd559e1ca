import { spawnSync } from 'node:child_process';
import { ROOT } from '../paths.ts';
import { UserError } from './user-error.ts';

export interface ComposeService {
  command?: string[] | null;
  environment?: Record<string, string | null>;
  ports?: { target: number; published: string }[];
}

/** compose.yaml as compose itself resolves it, with `.env` and the shell's variables. */
export function readCompose(): Record<string, ComposeService> {
  const args = ['--file', 'compose.yaml', '--profile', 'callback', 'config', '--format', 'json'];
  const { status, stdout, stderr } = spawnSync('docker-compose', args, {
    cwd: ROOT,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new UserError(`compose.yaml or .env (a …_PORT setting?) is not valid: ${stderr.trim()}`);
  // It writes a dollar sign twice, as a compose file would have it.
  return JSON.parse(stdout.replaceAll('$$', () => '$')).services;
}
