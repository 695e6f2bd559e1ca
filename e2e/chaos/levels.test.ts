import { expect, test } from 'vitest';
import { findLevels } from './levels.ts';

test('the soak tells a leak from warming up and from a sawtooth', () => {
  const samples = Array.from({ length: 90 }, (_, n) => ({
    'leaking MiB': 120 + n / 2,
    'warming MiB': 80 + Math.min(n, 25),
    'cleaned rows': 1000 + (n % 10) * 200,
    'kept rows': n * 100,
    unread: Number.NaN,
  }));
  const growing = Object.entries(findLevels(samples)).filter(([, { grows }]) => grows);
  expect(growing.map(([name]) => name)).toEqual(['leaking MiB', 'kept rows', 'unread']);
});
