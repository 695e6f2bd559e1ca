import { afterEach, expect, test, vi } from 'vitest';
import { systemClock } from './system-clock.ts';

const MINUTE_MS = 60_000;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** Schedules a sweep as every part does. Answers a function that counts those of the next minute. */
function startSweeping(zone, now) {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({ now });
  let sweeps = 0;
  systemClock.every('*/5 * * * * *', () => sweeps++);
  return () => {
    sweeps = 0;
    vi.advanceTimersByTime(MINUTE_MS);
    return sweeps;
  };
}

test.each([
  ['ends', 'America/New_York', '2030-11-03T06:00:00Z'],
  ['ends', 'Europe/Berlin', '2030-10-27T01:00:00Z'],
  ['ends', 'Australia/Lord_Howe', '2030-04-06T15:00:00Z'],
  ['begins', 'America/New_York', '2030-03-10T07:00:00Z'],
  ['begins', 'Europe/Berlin', '2030-03-31T01:00:00Z'],
])('sweeps keep their pace when summer time %s in %s', (_, zone, change) => {
  // The hour that comes twice begins an hour before the change, and ends an hour after it.
  const countSweeps = startSweeping(zone, Date.parse(change) - 61 * MINUTE_MS);
  const offsetBefore = new Date().getTimezoneOffset();
  expect(Array.from({ length: 122 }, countSweeps)).toEqual(Array(122).fill(12));
  expect(new Date().getTimezoneOffset()).not.toBe(offsetBefore);
});

test.each([-1, -60, -525_600, 60, 525_600])(
  'sweeps keep their pace when the clock is set by %i minutes',
  (minutes) => {
    const countSweeps = startSweeping('UTC', Date.parse('2030-06-01T12:00:02Z'));
    countSweeps();
    vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
    // One more sweep makes up for all that a jump ahead has left out.
    expect([countSweeps(), countSweeps()]).toEqual([minutes > 0 ? 13 : 12, 12]);
  },
);
