import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { percentile, print, time, timed } from './report.js';

const RUNS = 40;
const ONE_FILE = 'build/one-file.cjs';

export function benchStart(): void {
  buildSync({
    entryPoints: ['src/terminal/main.ts'],
    outfile: ONE_FILE,
    bundle: true,
    platform: 'node',
    minifyWhitespace: true,
    define: { 'import.meta.url': '__filename' },
  });
  const launch = (...args: string[]): number =>
    timed(() => {
      if (spawnSync(process.execPath, args, { input: '' }).status !== 0)
        throw new Error(`node ${args.join(' ')} failed`);
    }).ms;
  // Taking turns, the three meet the same load on the machine.
  const turns = Array.from({ length: RUNS }, () => ({
    bare: launch('-e', '0'),
    game: launch('dist/cli/underhall.cjs', 'tunnel'),
    oneFile: launch(ONE_FILE, 'tunnel'),
  }));
  const median = (which: 'bare' | 'game' | 'oneFile'): number =>
    percentile(
      turns.map((turn) => turn[which]),
      0.5,
    );
  print({
    work: `Start and end of \`underhall tunnel\` (median of ${RUNS})`,
    measured: `${time(median('game'))}, which is ${time(median('game') - median('bare'))} over bare Node`,
    baseline: `\`node -e 0\`: ${time(median('bare'))}; bundled as one file: ${time(median('oneFile') - median('bare'))} over`,
  });
}
