import type { Budget, Solution } from '../../../core/solution.js';
import type { CavesMove } from '../moves.js';
import { ADVENTURER, Cavern, FAR, OBSTACLE, type Step, WALKS } from './cavern.js';
import { Errands } from './errands.js';
import { Improver } from './improver.js';
import { Meter } from './meter.js';
import { Prover } from './prover.js';
import { regroup, toMove } from './readable.js';
import { clearEverything, wallUpUnreachable } from './winnable.js';

const FIRST_TURN = 50_000;
const FIRST_FAVOUR_TOLL = 8;
/** On boards of up to this many caves a proof is likely, so it gets most of the time. */
const SMALL_BOARD = 300;

/**
 * The shortest safe win on a board, or the best that the budget finds. `rows` are valid board-file rows, in which `a`
 * may stand for the Adventurer on a teleport.
 */
export function solveCaves(rows: readonly string[], budget: Budget = {}): Solution<CavesMove> {
  const meter = new Meter(budget);
  const cavern = new Cavern(rows, meter);
  const turns = wallUpUnreachable(cavern);
  const toTreasure = cavern.flood(cavern.ground, [cavern.treasure], WALKS[ADVENTURER] | OBSTACLE, cavern.newTable());
  const walk = toTreasure[cavern.starts[ADVENTURER]] as number;
  if (walk === FAR) return { status: 'unwinnable' };

  const errands = new Errands(cavern, turns);
  const first = errands.run([], FIRST_FAVOUR_TOLL) ?? clearEverything(cavern);
  if (first === 'unwinnable') return { status: 'unwinnable' };

  let best: readonly Step[] | undefined = first === 'unknown' ? undefined : first;
  const prover = new Prover(cavern, walk);
  const improverShare = cavern.ground.length <= SMALL_BOARD ? 1 / 16 : 1;
  let improver: Improver | undefined;
  // Turns double, so that little is lost when one ends in the middle of a search.
  for (let turn = FIRST_TURN; !meter.exhausted(); turn *= 2) {
    meter.startTurn(turn);
    best = prover.advance(best);
    if (!best) continue;
    if (prover.lowerBound >= best.length) break;
    improver ??= new Improver(cavern, errands);
    meter.startTurn(turn * improverShare);
    best = improver.improve(best);
  }

  const { lowerBound } = prover;
  if (!best) return { status: 'unknown', lowerBound };
  const plan = regroup(best).map(toMove);
  return { status: lowerBound === plan.length ? 'optimal' : 'best-known', plan, lowerBound };
}
