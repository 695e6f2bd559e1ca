import { expect, onTestFinished, test, vi } from 'vitest';
import { noteRefusal, restAfterRefusal } from './slow-down.ts';

test('only the connection that was refused waits, and only if it comes straight back', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [refused, other, served] = [{}, {}, []];
  noteRefusal(refused);
  restAfterRefusal(refused, () => served.push('at once'));
  restAfterRefusal(other, () => served.push('other'));
  expect(served).toEqual(['other']);

  vi.advanceTimersByTime(250);
  restAfterRefusal(refused, () => served.push('later'));
  expect(served).toEqual(['other', 'at once', 'later']);
});
