import { checkArgument } from '../../../core/arguments.js';
import type { Solver } from '../../../puzzle/solver.js';
import { type Budget, checkBudget, type HeadStart, type Solution } from '../../../puzzle/solver.js';
import { parseRows } from '../rules/board-text.js';
import { placeName } from '../rules/directions.js';
import { isUnsafe } from '../rules/events.js';
import { MEMORIES } from '../rules/fields.js';
import { CavesGame, type CavesView } from '../rules/game.js';
import type { CavesMod } from '../rules/mod.js';
import { type CavesMove, directionOf, letterOf, makeMoves, moveOf } from '../rules/moves.js';
import { Ruleset } from '../rules/ruleset.js';
import { isHidden, revealed, TERRAIN } from '../rules/terrain.js';
import { explainPlan, ideaOf } from '../text/purpose.js';
import { nameMove } from '../text/wording.js';
import { solveGame } from './general.js';
import { canPack, ON_TELEPORT } from './packed-board.js';
import { packedTest, solveCaves, solveModded } from './solve.js';

/** About ten seconds' work. A large board may never be proven, so a search needs some end. */
const USUAL_BUDGET: Budget = { steps: 100_000_000 };

const REVERSES = { N: 'S', S: 'N', E: 'W', W: 'E' } as const;

/** The shortest safe win on a true board, given as the rows of a board file. Throws `InputError` for a bad one. */
export function solveBoard(
  rows: readonly string[],
  budget: Budget = USUAL_BUDGET,
  mod?: CavesMod,
): Solution<CavesMove> {
  checkBudget(budget);
  return solveCaves(parseRows(rows, mod), budget, Ruleset.of(mod));
}

/** The shortest safe win on the board as the player sees it, with unmarked caves taken as open. */
export function solveView(view: CavesView, budget: Budget = USUAL_BUDGET, mod?: CavesMod): Solution<CavesMove> {
  checkArgument(
    Array.isArray(view?.board) && Array.isArray(view.team),
    'solveView takes what observe() returns in Caves.',
  );
  checkBudget(budget);
  const rules = Ruleset.of(mod);
  checkArgument(rules.name || !view.mod, 'This game has a mod, so solveView needs it as its third argument.');
  return solveSeen(view, budget, rules);
}

function solveSeen(view: CavesView, budget: Budget, rules: Ruleset, start?: HeadStart<CavesMove>): Solution<CavesMove> {
  if (view.status === 'won') return { status: 'optimal', plan: [], lowerBound: 0 };
  if (view.status === 'lost') return { status: 'unwinnable' };
  if (rules.name) return solveModded(CavesGame.from(view, rules), budget);
  return canPackView(view)
    ? solveCaves(rowsOf(view), budget, rules, start)
    : solveGame(CavesGame.from(view, rules), budget);
}

function canPackView({ board, terrain }: CavesView): boolean {
  return canPack([...board, ...terrain]);
}

function rowsOf({ board, team }: CavesView): readonly string[] {
  const onTeleport = team.find(({ underfoot }) => underfoot === TERRAIN.teleport.sign);
  return onTeleport ? board.map((row) => row.replace(onTeleport.letter, ON_TELEPORT)) : board;
}

export const cavesSolver = (rules: Ruleset): Solver<CavesGame> => ({
  solve: (view, budget, start) => solveSeen(view, budget, rules, start),
  solveSetup: ({ board }, budget) => solveCaves(board, budget, rules),
  reveal: ({ board }) => ({
    view: new CavesGame({ board: revealed(board) }, rules).observe(),
    spoiler: [...board.join('')].some(isHidden) ? 'It gives the hidden teleports away.' : undefined,
  }),
  // A modded game sets no record, and its author wants to see what his class is worth.
  showsPar: ({ charted = false, level, mod, board }) =>
    charted || level !== undefined || (mod !== undefined && ![...board.join('')].some(isHidden)),
  imagine: (view) => CavesGame.from(view, rules),
  quickTest: (view) => (!rules.name && canPackView(view) ? packedTest(rowsOf(view)) : undefined),
  keyOf: ({ board, team }) =>
    `${board.join('/')} ${team.map(({ underfoot }) => underfoot).join('')} ${MEMORIES.get(team)?.key ?? ''}`,
  reverseOf: (move) => moveOf(letterOf(move), REVERSES[directionOf(move)]),
  twistOf(events) {
    const marked = events.find((event) => event.type === 'marked');
    const death = events.some((event) => event.type === 'fell');
    return {
      surprise: marked && `a hidden teleport at ${placeName(marked.at)}`,
      unsafe: events.some(isUnsafe),
      death,
    };
  },
  ideaOf: (view, plan) => ideaOf(view, plan, rules),
  explain: (view, plan) => explainPlan(view, plan, rules),
  spellPlan: (plan) => makeMoves(plan).join(', '),
  nameMove: (move) => nameMove(move, rules),
});
