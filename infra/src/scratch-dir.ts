import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const dirs: string[] = [];
process.on('exit', () => {
  for (const dir of dirs) rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
});

/** A folder that goes when this process does. */
export function scratchDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'waybill-'));
  dirs.push(dir);
  return dir;
}
