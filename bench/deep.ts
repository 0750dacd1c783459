import { gradedBoards } from '../src/games/caves/graded.js';
import { DEEP_CAVES_LEVELS } from '../src/games/caves/levels.js';
import { GRADES } from '../src/games/caves/rules/setup.js';
import { type CavesBuild, loadCaves } from './caves-builds.js';
import { deepParOverStrings } from './deep-baseline.js';
import { RELEASE, releaseFolder } from './release.js';
import { print, spread, timed } from './report.js';

export async function benchDeep(): Promise<void> {
  const [now, release] = [await loadCaves('.'), await loadCaves(releaseFolder())];
  const graded = Array.from({ length: GRADES }, (_, index) => gradedBoards(index + 1)).flat();
  const boards = [...DEEP_CAVES_LEVELS.map(({ board }) => board), ...graded];
  const runs = boards.map((board) => {
    const strings = timed(() => deepParOverStrings(board));
    const parIn = ({ solveBoard }: CavesBuild): number => {
      const { ms, result } = timed(() => solveBoard(board));
      if (result.plan?.length !== strings.result) throw new Error(`The solvers differ on ${board.join('/')}`);
      return ms;
    };
    const save = new now.Session(new now.CavesGame({ board })).save();
    const hint = timed(() => new now.Coach(now.defineCaves()).hint(save)).ms;
    return { strings: strings.ms, now: parIn(now), release: parIn(release), hint };
  });
  const spreadOf = (which: keyof (typeof runs)[number]): string => spread(runs.map((run) => run[which]));
  print({
    work: `Par of all ${boards.length} deep levels and graded puzzles`,
    measured: spreadOf('now'),
    goal: 'faster than breadth-first search over strings',
    baseline: `that search: ${spreadOf('strings')}; ${RELEASE}: ${spreadOf('release')}`,
  });
  print({ work: 'A first hint on each', measured: spreadOf('hint'), goal: 'median ≤ 20 ms, slowest ≤ 150 ms' });
}
