import { expect, test } from 'vitest';
import { Marks } from './marks.ts';

test('a mark counts once it is a timeout old, never goes back, and waits anew after an outage', () => {
  const marks = new Marks(100);
  marks.advance('queue', 10);
  expect(marks.settled(1000).get('queue')).toBeUndefined();
  marks.advance('queue', 20);
  marks.advance('queue', 15);
  expect(marks.settled(1099).get('queue')).toBeUndefined();
  expect(marks.settled(1100).get('queue')).toBe(10);
  expect(marks.settled(1199).get('queue')).toBe(20);

  marks.restart();
  expect(marks.settled(5000).get('queue')).toBeUndefined();
  expect(marks.settled(5100).get('queue')).toBe(20);
});
