import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Tests mostly wait for timeouts and sweeps, so more of them than cores can run at once.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    // A project's global setup runs only if one of its files does.
    projects: [
      { extends: true, test: { name: 'unit', include: ['{packages,services}/**/*.test.ts'] } },
      { extends: true, test: { name: 'simulation', include: ['simulation/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'servers',
          include: ['{e2e,bench,infra}/**/*.test.ts'],
          globalSetup: ['infra/src/testing/global-setup.ts', 'e2e/serve-journeys.ts'],
        },
      },
    ],
  },
});
