import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { RELEASE, releaseFolder } from './release.js';
import { percentile, print, time, timed } from './report.js';

const RUNS = 40;
const COMMAND = 'dist/cli/underhall.cjs';

function launch(...args: string[]): number {
  const { ms, result } = timed(() => spawnSync(process.execPath, args, { input: '' }));
  if (result.status !== 0) throw new Error(`node ${args.join(' ')} failed`);
  return ms;
}

export function benchStart(): void {
  const released = join(releaseFolder(), COMMAND);
  for (const game of ['caves', 'tunnel']) {
    // The three programs take turns, so that they all meet the same load on the machine.
    const turns = Array.from({ length: RUNS }, () => ({
      bare: launch('-e', '0'),
      now: launch(COMMAND, game),
      before: launch(released, game),
    }));
    const median = (of: (turn: (typeof turns)[number]) => number): string => time(percentile(turns.map(of), 0.5));
    // The machine's speed drifts, so each start is compared with the bare Node of its own turn.
    const overBare = (which: 'now' | 'before'): string => `${median((turn) => turn[which] - turn.bare)} over bare Node`;
    print({
      work: `Start and end of \`underhall ${game}\` (median of ${RUNS})`,
      measured: overBare('now'),
      goal: game === 'caves' ? '35 ms over bare Node' : '',
      baseline: `${RELEASE}: ${overBare('before')}; \`node -e 0\`: ${median(({ bare }) => bare)}`,
    });
  }
}
