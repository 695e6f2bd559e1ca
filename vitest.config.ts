import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: ['infra/src/testing/global-setup.ts', 'e2e/serve-journeys.ts'],
    // Tests mostly wait for timeouts and sweeps, so more of them than cores can run at once.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
