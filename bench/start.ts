import { spawnSync } from 'node:child_process';
import { percentile, print, time, timed } from './report.js';

const RUNS = 40;

export function benchStart(): void {
  const launch = (...args: string[]): number =>
    timed(() => {
      if (spawnSync(process.execPath, args, { input: '' }).status !== 0)
        throw new Error(`node ${args.join(' ')} failed`);
    }).ms;
  // Taking turns, the two meet the same load on the machine.
  const pairs = Array.from({ length: RUNS }, () => ({
    bare: launch('-e', '0'),
    game: launch('dist/cli/underhall.cjs', 'tunnel'),
  }));
  const median = (which: 'bare' | 'game'): number =>
    percentile(
      pairs.map((pair) => pair[which]),
      0.5,
    );
  print({
    work: `Start and end of \`underhall tunnel\` (median of ${RUNS})`,
    measured: `${time(median('game'))}, which is ${time(median('game') - median('bare'))} over bare Node`,
    goal: '≤ 50 ms over',
    baseline: `\`node -e 0\`: ${time(median('bare'))}`,
  });
}
