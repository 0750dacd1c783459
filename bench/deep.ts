import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { gradedBoards } from '../src/games/caves/graded.js';
import { CavesGame, DEEP_CAVES_LEVELS, solveBoard } from '../src/games/caves/index.js';
import { GRADES } from '../src/games/caves/rules/setup.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { deepParOverStrings } from './deep-baseline.js';
import { peakMemory, print, spread, time, timed } from './report.js';

const GOAL = 'median ≤ 20 ms, slowest ≤ 150 ms';

export function benchDeep(): void {
  const graded = Array.from({ length: GRADES }, (_, index) => gradedBoards(index + 1)).flat();
  const boards = [...DEEP_CAVES_LEVELS.map(({ board }) => board), ...graded];
  const runs = boards.map((board) => {
    const [par, baseline] = [timed(() => solveBoard(board)), timed(() => deepParOverStrings(board))];
    if (par.result.plan?.length !== baseline.result) throw new Error(`The solvers differ on ${board.join('/')}`);
    const save = new Session(new CavesGame({ board })).save();
    return { par: par.ms, baseline: baseline.ms, hint: timed(() => new Coach(cavesDefinition).hint(save)).ms };
  });
  print({
    work: `Par of all ${boards.length} deep levels and graded puzzles`,
    measured: spread(runs.map(({ par }) => par)),
    goal: GOAL,
    baseline: `breadth-first search over strings: ${spread(runs.map(({ baseline }) => baseline))}`,
  });
  print({ work: 'A first hint on each', measured: spread(runs.map(({ hint }) => hint)), goal: GOAL });

  for (const side of [10, 40]) {
    const { board } = CavesGame.random({ seed: '1', charted: true, size: { rows: side, columns: side } }).setup;
    // Each row's first open cave gets a boulder.
    const { ms, result } = timed(() => solveBoard(board.map((row) => row.replace('.', '@'))));
    print({
      work: `A ${side}×${side} board with boulders, on the usual budget`,
      measured: `${result.status}${result.plan ? `, ${result.plan.length} moves` : ''} after ${time(ms)}; peak ${peakMemory()}`,
      goal: '≤ 256 MB',
    });
  }
}
