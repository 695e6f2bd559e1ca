import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/Applications/Google Chrome.app/Contents/MacOS',
];

/** A program that ./dev doesn't install. If the setting names one, its tests can't be skipped. */
export function findProgram(setting: string, ...names: string[]): string | undefined {
  const paths = FOLDERS.flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[setting] || paths.find(existsSync);
  if (!path)
    process.stderr.write(
      `Found no ${names[0]}, so its tests are skipped. Install it, or set ${setting}.\n`,
    );
  return path;
}
