import { type CavesPreset, generateRows } from '../src/games/caves/generate/generator.js';
import { solveCaves } from '../src/games/caves/solver/solve.js';
import type { Solution } from '../src/puzzle/solver.js';
import { plainPar } from './caves-baseline.js';
import { type Figure, peakMemory, percentile, print, spread, sum, time, timed } from './report.js';

const BASELINE_CAP = 200_000;
const BASELINE_BOARDS = 10;
const LARGE_BOARDS = 4;

interface Run {
  readonly rows: readonly string[];
  readonly ms: number;
  readonly result: Solution;
}

/** A figure whose baseline is yet to run, so that it doesn't count towards the solver's memory. */
interface Pending {
  readonly figure: Figure;
  readonly runs: readonly Run[];
}

export function benchCaves(): void {
  const pending = [
    pars('easy', 200, ''),
    pars('classic', 1000, 'median 1 ms, 95% 30 ms, all proven within 1 s'),
    pars('hard', 200, '95% proven within 1 s'),
    pars('hard', 30, '28 proven within 1 s', 20),
    pars('classic', 30, '29 proven within 1 s', 40),
    largePlans('classic'),
    largePlans('hard'),
  ];
  const memory = peakMemory();
  for (const { figure, runs } of pending) print({ ...figure, baseline: baseline(runs) });
  print({
    work: 'Peak memory of the Caves solver',
    measured: memory,
    goal: 'under 256 MB',
    baseline: `after plain A*: ${peakMemory()}`,
  });
}

function boards(preset: CavesPreset, count: number, side?: number): string[][] {
  const size = side === undefined ? {} : { size: { rows: side, columns: side } };
  return Array.from({ length: count }, (_, seed) => generateRows({ seed: String(seed), preset, ...size }));
}

function solveWithin(rows: readonly string[], ms: number): Run {
  const deadline = performance.now() + ms;
  return { rows, ...timed(() => solveCaves(rows, { expired: () => performance.now() >= deadline })) };
}

function pars(preset: CavesPreset, count: number, goal: string, side?: number): Pending {
  const runs = boards(preset, count, side).map((rows) => solveWithin(rows, 1000));
  const proven = runs.filter(({ result }) => result.status === 'optimal').length;
  const measured = `${spread(runs.map(({ ms }) => ms))}; ${proven} proven within 1 s`;
  const work = `Par of ${count} ${preset}${side ? ` ${side}×${side}` : ''} boards`;
  return { figure: { work, measured, goal }, runs: runs.slice(0, BASELINE_BOARDS) };
}

function largePlans(preset: CavesPreset): Pending {
  const large = boards(preset, LARGE_BOARDS, 40);
  const [first = [], soon = [], later = []] = [0, 100, 1000].map((ms) => large.map((rows) => solveWithin(rows, ms)));
  const mean = (values: readonly number[]): number => Math.round(sum(values) / values.length);
  const moves = (runs: readonly Run[]): number => mean(runs.map(({ result }) => result.plan?.length ?? Number.NaN));
  const figure = {
    work: `Plans for ${LARGE_BOARDS} ${preset} 40×40 boards, mean moves`,
    measured:
      `${moves(first)} within ${time(Math.max(...first.map(({ ms }) => ms)))}, ${moves(soon)} after 100 ms, ` +
      `${moves(later)} after 1 s (bound ${mean(later.map(({ result }) => result.lowerBound ?? Number.NaN))})`,
    goal: 'a plan within 100 ms, then better ones',
  };
  return { figure, runs: later.slice(0, 1) };
}

function baseline(runs: readonly Run[]): string {
  const pairs = runs.map((run) => {
    // A position's size grows with the board's.
    const cap = BASELINE_CAP / Math.max(1, run.rows.length / 10);
    return { run, plain: timed(() => plainPar(run.rows, cap)) };
  });
  const finished = pairs.filter(({ plain }) => plain.result !== undefined);
  for (const { run, plain } of finished) {
    if (run.result.status === 'optimal' && run.result.plan.length !== plain.result) {
      throw new Error(`The solver and plain A* disagree on ${run.rows.join('/')}.`);
    }
  }
  const tally = `plain A* finishes ${finished.length} of the first ${runs.length}`;
  if (finished.length === 0) {
    const times = pairs.map(({ plain }) => plain.ms);
    return `${tally}, reaching its cap after ${time(percentile(times, 0.5))}`;
  }
  const plainMs = sum(finished.map(({ plain }) => plain.ms));
  return `${tally} in ${time(plainMs)}; the solver takes ${time(sum(finished.map(({ run }) => run.ms)))} on those`;
}
