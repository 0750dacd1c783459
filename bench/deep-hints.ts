import type { CavesMove } from '../src/games/caves/index.js';
import { type CavesBuild, loadCaves } from './caves-builds.js';
import { drawBoard, FAMILIES } from './drawn-boards.js';
import { RELEASE, releaseFolder } from './release.js';
import { peakMemory, print, spread, time, timed } from './report.js';

const SIZES = [
  { side: 10, boards: 12, limit: 500, goal: 'a plan in 0.5 s' },
  { side: 40, boards: 10, limit: 2000, goal: 'a plan for 9 in 10 within 2 s' },
];

interface Drawn {
  /** The release is slow, so it gets only one board of each family: a sparse one and a dense one in turn. */
  readonly isForRelease: boolean;
  readonly rows: string[];
  readonly mod: string;
}

export async function benchDeepHints(): Promise<void> {
  const [now, release] = [await loadCaves('.'), await loadCaves(releaseFolder())];
  // This row comes first, so that its peak memory includes no other search.
  // Boulders on every side of the treasure can't be moved, but no search can show that.
  const hopeless = ['A.M.F', ...Array<string>(36).fill(''), '@', '@@', '$@@'].map((row) => row.padEnd(40, '.'));
  const solveWith = (build: CavesBuild): string => {
    const { ms, result } = timed(() => build.solveBoard(hopeless));
    return `${result.status} after ${time(ms)}`;
  };
  print({
    work: 'A 40×40 board with no win, on the usual budget',
    measured: `${solveWith(now)}; peak ${peakMemory()}`,
    goal: 'about ten seconds',
    baseline: `${RELEASE}: ${solveWith(release)}`,
  });
  for (const { side, boards, limit, goal } of SIZES) {
    const drawn = FAMILIES.flatMap((family, index) =>
      Array.from({ length: boards }, (_, number) => ({
        isForRelease: number === index % 2,
        rows: drawBoard(family, side, number),
        mod: family.mod ?? '',
      })),
    );
    // A board that is neither won nor proven unwinnable counts as a failure, though it may have no win.
    const open = drawn.filter(
      ({ rows, mod }) => now.solveBoard(rows, { steps: 100_000 }, now.mods[mod]).status !== 'unwinnable',
    );
    print({
      work: `A first hint on ${open.length} drawn ${side}×${side} boards that are not proven unwinnable`,
      measured: hintsOn(now, open, limit),
      goal,
      baseline: `${RELEASE}: ${hintsOn(
        release,
        open.filter(({ isForRelease }) => isForRelease),
        limit,
      )}`,
    });
  }
}

function hintsOn(
  { Session, CavesGame, Coach, defineCaves, mods }: CavesBuild,
  boards: readonly Drawn[],
  limit: number,
): string {
  const runs = boards.map(({ rows, mod }) => {
    const session = new Session(new CavesGame({ board: rows }, mods[mod]));
    const { ms, result } = timed(() => new Coach(defineCaves(mods[mod])).hint(session.save()));
    for (const move of result.plan) session.game.play(move as CavesMove);
    if (result.move && session.observe().status !== 'won') throw new Error(`The hint fails on ${rows.join('/')}`);
    return { ms, isInTime: result.move !== null && ms <= limit };
  });
  const inTime = runs.filter(({ isInTime }) => isInTime).length;
  return `a plan within ${time(limit)} for ${inTime} of ${runs.length}; ${spread(runs.map(({ ms }) => ms))}`;
}
