import { spawn } from 'node:child_process';
import { ROOT } from '../paths.ts';
import type { Program } from '../program.ts';
import { type Daemon, toDaemon, writePidFile } from './pids.ts';

// Runs the programs of one unit, and restarts each when it ends, as `restart: unless-stopped` does.

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 60_000;
/** The delay doubles with each run that is shorter than this. */
const GOOD_RUN_MS = 10_000;

const name = String(process.argv[2]);
const supervisor = toDaemon(process.pid);
const daemons = new Map<Program, Daemon>();

function startProgram(program: Program, delayMs = FIRST_DELAY_MS): void {
  const began = performance.now();
  const child = spawn(program.command, program.args, {
    cwd: ROOT,
    env: { PATH: process.env.PATH, ...program.env },
    stdio: ['ignore', 'inherit', 'inherit'],
    detached: true,
  });
  child.once('exit', (code, signal) => {
    const waitMs = performance.now() - began < GOOD_RUN_MS ? delayMs : FIRST_DELAY_MS;
    console.log(`It ended with ${signal ?? `exit code ${code}`}, and restarts in ${waitMs} ms.`);
    setTimeout(() => startProgram(program, Math.min(2 * waitMs, LONGEST_DELAY_MS)), waitMs);
  });
  daemons.set(program, toDaemon(Number(child.pid)));
  writePidFile(name, [...daemons.values(), supervisor]);
}

// With a handler, the signal can't end this process between starting a program and listing it.
process.on('SIGTERM', () => process.exit());

process.once('message', (programs: Program[]) => {
  for (const program of programs) startProgram(program);
  process.send?.([...daemons.values()], () => process.disconnect?.());
});
