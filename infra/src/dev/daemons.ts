import { spawn, spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import type { Program } from '../program.ts';
import { waitFor } from '../wait-for.ts';
import { STATE } from './units.ts';

// Processes that outlive the command that started them. There is no supervisor: a file for each
// unit holds its process ids, with their start times, so that a reused id is never signalled.

const PIDS = join(STATE, 'pids');
export const LOGS = join(STATE, 'logs');
const STOP_TIMEOUT_MS = 60_000;

interface Daemon {
  pid: number;
  started: string | undefined;
}

/** Undefined for a process that has ended. */
function startTimeOf(pid: number): string | undefined {
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env,
  });
  if (error) throw error;
  return /^[^Z\s]\S*\s+(.+)$/.exec(stdout.trim())?.[1];
}

function isAlive({ pid, started }: Daemon): boolean {
  return started !== undefined && startTimeOf(pid) === started;
}

function daemonsOf(name: string): Daemon[] {
  const file = join(PIDS, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
}

/** The units that were started and have not been stopped. */
export function startedNames(): string[] {
  return existsSync(PIDS) ? readdirSync(PIDS) : [];
}

export function isRunning(name: string): boolean {
  const daemons = daemonsOf(name);
  return daemons.length > 0 && daemons.every(isAlive);
}

export function startDaemons(name: string, programs: Program[]): void {
  for (const dir of [PIDS, LOGS]) mkdirSync(dir, { recursive: true });
  const log = openSync(join(LOGS, name), 'a');
  const daemons = programs.map(({ command, args, env }): Daemon => {
    const child = spawn(command, args, {
      cwd: ROOT,
      env: { PATH: process.env.PATH, ...env },
      stdio: ['ignore', log, log],
      detached: true,
    });
    child.unref();
    return { pid: Number(child.pid), started: startTimeOf(Number(child.pid)) };
  });
  closeSync(log);
  writeFileSync(join(PIDS, name), JSON.stringify(daemons));
}

export async function stopDaemons(name: string): Promise<void> {
  for (const daemon of daemonsOf(name).toReversed()) {
    await end(daemon, 'SIGTERM').catch(() => end(daemon, 'SIGKILL'));
  }
  rmSync(join(PIDS, name), { force: true });
}

async function end(daemon: Daemon, signal: NodeJS.Signals): Promise<void> {
  if (!isAlive(daemon)) return;
  process.kill(daemon.pid, signal);
  await waitFor(() => !isAlive(daemon), `process ${daemon.pid} to end`, STOP_TIMEOUT_MS);
}
