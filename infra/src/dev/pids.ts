import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { STATE } from '../paths.ts';

// A file for each unit lists its processes, with their start times, so that a reused id is never
// signalled.

const PIDS = join(STATE, 'pids');

export interface Daemon {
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

export function toDaemon(pid: number): Daemon {
  return { pid, started: startTimeOf(pid) };
}

export function isAlive({ pid, started }: Daemon): boolean {
  return started !== undefined && startTimeOf(pid) === started;
}

export function readPidFile(name: string): Daemon[] {
  const file = join(PIDS, name);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
}

/** Written aside and then moved, since another command may be reading it. */
export function writePidFile(name: string, daemons: Daemon[]): void {
  const draft = join(STATE, `${name}.draft`);
  mkdirSync(PIDS, { recursive: true });
  writeFileSync(draft, JSON.stringify(daemons));
  renameSync(draft, join(PIDS, name));
}

export function removePidFile(name: string): void {
  rmSync(join(PIDS, name), { force: true });
}

/** The units that were started and have not been stopped. */
export function startedNames(): string[] {
  return existsSync(PIDS) ? readdirSync(PIDS) : [];
}

export function isRunning(name: string): boolean {
  const daemons = readPidFile(name);
  return daemons.length > 0 && daemons.every(isAlive);
}
