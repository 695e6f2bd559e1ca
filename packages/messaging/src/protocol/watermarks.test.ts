import { expect, test } from 'vitest';
import { Watermarks } from './watermarks.ts';

test('a watermark counts once it is a timeout old, never goes back, and waits anew after an outage', () => {
  const watermarks = new Watermarks(100);
  watermarks.advance('queue', 10);
  expect(watermarks.settled(1000)).toBeUndefined();
  watermarks.advance('queue', 20);
  watermarks.advance('queue', 15);
  expect(watermarks.settled(1099)).toBeUndefined();
  expect(watermarks.settled(1100).get('queue')).toBe(10);
  expect(watermarks.settled(1199).get('queue')).toBe(20);

  watermarks.restart();
  expect(watermarks.settled(5000)).toBeUndefined();
  expect(watermarks.settled(5100).get('queue')).toBe(20);
});

test('a watermark from before the clock was set back counts for nothing, also after an outage', () => {
  const watermarks = new Watermarks(3000);
  watermarks.advance('queue', 100_000);
  watermarks.settled(100_000);
  watermarks.restart();
  watermarks.settled(40_000);
  expect(watermarks.settled(43_000)).toEqual(new Map());
});

test('nor does a late receipt for a message that was sent before the clock was set back', () => {
  const watermarks = new Watermarks(3000);
  watermarks.settled(40_000);
  watermarks.advance('queue', 100_000);
  watermarks.settled(41_000);
  expect(watermarks.settled(44_000)).toEqual(new Map());
});
