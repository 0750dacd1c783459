import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { read, root } from './scripts/tools.mjs';

const { STRESS } = process.env;

/** The tests that `npm test` only samples, or skips. */
const longRuns = () =>
  ['src', 'test']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.test.ts') && /support\/sample\.js|slowTest/.test(read(path)))
    .map((path) => path.replaceAll(sep, '/'));

/**
 * test/stress.test.ts counts all the objects in its worker, which is quick only before other files have filled it.
 * The browsers' files come next. They are the long ones, so no core is idle at the end.
 */
const FIRST = [/\/test\/stress\.test\.ts$/, /\/test\/(cross-)?browser\/[^/]+$/, /./];

class LongFilesFirst extends BaseSequencer {
  async sort(files) {
    const rankOf = ({ moduleId }) => FIRST.findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  root,
  // Under a folder such as C#, scripts/tools.mjs runs this through a link.
  resolve: {
    preserveSymlinks: true,
    // The example mods extend the classes that are under test, not their built copies.
    alias: { 'underhall/caves': join(root, 'src/games/caves/index.ts') },
  },
  oxc: { jsx: { importSource: 'preact' } },
  test: {
    include: STRESS ? longRuns() : ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: STRESS ? 1_800_000 : 240_000,
    hookTimeout: 120_000,
    // Much of the time goes to waiting for a browser or a terminal, so even two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // A worker keeps its modules and its browser from one file to the next.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    sequence: { sequencer: LongFilesFirst },
    setupFiles: ['test/support/setup.ts'],
    coverage: {
      include: ['src/{core,mod-support,puzzle,games,expedition}/**/*.ts'],
      exclude: ['**/*.test.ts', '**/*.d.ts', '**/*.generated.ts'],
      thresholds: { lines: 95 },
      reporter: ['text-summary', 'json-summary'],
    },
  },
});
