import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The longest files. If one of them began last, the other workers would idle until it ends. */
const LONG = /\/(chaos|dev|benchmark|experiments|orms|features|simulation|servers)\.test\.ts$/;

class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONG.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    // Tests mostly wait for timeouts and sweeps, so more of them than cores can run at once.
    maxWorkers: 4,
    // Workers are reused from file to file, so that each loads the libraries only once.
    isolate: false,
    sequence: { sequencer: LongFirst },
    // This is only for a test that hangs. On two slow, shared cores a sound one can take minutes.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    // A project's global setup runs only if one of its files does.
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{packages,services}/**/*.test.ts'] },
      },
      { extends: true, test: { name: 'simulation', include: ['simulation/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'servers',
          include: ['{e2e,bench,infra}/**/*.test.ts'],
          setupFiles: ['infra/src/testing/before-each-file.ts'],
          // Node loads these as it does libraries: once in each worker.
          server: { deps: { external: [/\/packages\/\w+\/dist\//, /\/infra\/src\/index\.ts$/] } },
          globalSetup: [
            'infra/src/testing/global-setup.ts',
            // The journeys' stack comes before the bundles, so it runs the files that are shipped.
            'e2e/serve-journeys.ts',
            'infra/src/testing/make-bundles.ts',
          ],
        },
      },
    ],
  },
});
