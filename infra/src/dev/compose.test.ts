import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../paths.ts';
import { readCompose } from './compose.ts';

// A clone made under umask 077 has files that a container's user can't read as they are.

test("no container mounts a file of the clone, and the servers' images set the mode of each", () => {
  const mounts = Object.values(readCompose()).flatMap(({ volumes = [] }) => volumes);
  expect(new Set(mounts.map(({ type }) => type))).toEqual(new Set(['volume']));

  const copies = globSync(join(ROOT, 'infra/*/Dockerfile')).flatMap(
    (file) => readFileSync(file, 'utf8').match(/^COPY .*/gm) ?? [],
  );
  expect(copies).not.toEqual([]);
  expect(copies.filter((line) => !line.includes('--chmod='))).toEqual([]);
});
