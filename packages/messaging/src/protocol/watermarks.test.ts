import { expect, test } from 'vitest';
import { Watermarks } from './watermarks.ts';

test('a watermark counts once it is a timeout old, never goes back, and waits anew after an outage', () => {
  const watermarks = new Watermarks(100);
  watermarks.advance('queue', 10);
  expect(watermarks.settled(1000).get('queue')).toBeUndefined();
  watermarks.advance('queue', 20);
  watermarks.advance('queue', 15);
  expect(watermarks.settled(1099).get('queue')).toBeUndefined();
  expect(watermarks.settled(1100).get('queue')).toBe(10);
  expect(watermarks.settled(1199).get('queue')).toBe(20);

  watermarks.restart();
  expect(watermarks.settled(5000).get('queue')).toBeUndefined();
  expect(watermarks.settled(5100).get('queue')).toBe(20);
});
