import { version } from 'uuid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { timeOrderedId } from './ids.ts';

test('ids rise, within a millisecond and when the clock is set back, and each has its own random end', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const some = () => Array.from({ length: 300 }, timeOrderedId);
  const ids = some();
  vi.setSystemTime(Date.now() - 60_000);
  ids.push(...some());

  expect(ids).toEqual(ids.toSorted());
  expect(new Set(ids.map(version))).toEqual(new Set([7]));
  expect(new Set(ids.map((id) => id.slice(-10))).size).toBe(600);
});
