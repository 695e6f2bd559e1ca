import { defineConfig } from 'vitest/config';

// Against a stack that is already running: see ./api.ts for how it is found.
export default defineConfig({
  cacheDir: '/tmp/waybill-vitest',
  test: {
    include: ['journeys/*.test.ts'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 90_000, interval: 100 } },
  },
});
