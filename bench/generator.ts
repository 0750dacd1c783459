import { generateRows } from '../src/games/caves/generate/generator.js';
import { Board } from '../src/games/caves/rules/board.js';
import { percentile, print, spread, time, timed } from './report.js';

export function benchGenerator(): void {
  const cases = [
    { preset: 'classic', side: 10, boards: 1000, goal: 'under 5 ms' },
    { preset: 'classic', side: 40, boards: 100, goal: 'under 500 ms' },
    { preset: 'hard', side: 40, boards: 100, goal: 'under 500 ms' },
  ] as const;
  for (const { preset, side, boards, goal } of cases) {
    const size = { rows: side, columns: side };
    const runs = Array.from({ length: boards }, (_, seed) =>
      timed(() => generateRows({ seed: String(seed), preset, size })),
    );
    const reading = runs.map(({ result }) => timed(() => new Board(result)).ms);
    print({
      work: `Generate a ${preset} ${side}×${side} board (${boards} seeds)`,
      measured: spread(runs.map(({ ms }) => ms)),
      goal,
      baseline: `reading the finished board: median ${time(percentile(reading, 0.5))}`,
    });
  }
}
