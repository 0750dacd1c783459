import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // Under a folder such as C#, scripts/tools.mjs runs this through a link.
  resolve: { preserveSymlinks: true },
  oxc: { jsx: { importSource: 'preact' } },
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Much of the time goes to waiting for a browser or a terminal, so even two cores have room for two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['test/support/seeded.ts'],
    coverage: {
      include: ['src/core/**/*.ts', 'src/puzzle/**/*.ts', 'src/games/**/*.ts', 'src/expedition/**/*.ts'],
      exclude: ['**/*.test.ts', '**/*.d.ts', '**/*.generated.ts'],
      thresholds: { lines: 95 },
      reporter: ['text-summary', 'json-summary'],
    },
  },
});
