import { Dice } from '../../../core/dice.js';
import { planGreedily } from './greedy-planner.js';
import {
  ADVENTURER,
  CLEARS,
  clearerOf,
  FAR,
  HELPERS,
  type Helper,
  NOWHERE,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  WALL,
} from './packed-board.js';
import type { Plan } from './plans.js';

/** The search may go on from a plan that is this many times as long as the best, so that it does not get stuck. */
const TOLERANCE = 1.04;

/**
 * The improver looks for a shorter plan by local search. Each trial forgets the moves near one random cave, and sends
 * the Adventurer through obstacles that lie close to the rest of the helpers' walks.
 */
export function makeImprover(board: PackedBoard, turns: Int16Array): (plan: Plan) => Plan {
  const { ground, starts } = board;
  const dice = Dice.fromSeed('caves solver');
  /** For each member, this holds the distance of every cave from the kept part of that member's walk. */
  const detours = [board.newTable(), board.newTable(), board.newTable()] as const;
  let current: Plan | undefined;

  return function improve(plan) {
    let best = plan;
    while (!board.meter.turnOver()) {
      const trial = vary(current ?? best);
      if (!trial || trial.length > best.length * TOLERANCE) continue;
      current = trial;
      if (trial.length < best.length) best = trial;
    }
    return best;
  };

  function vary(plan: Plan): Plan | undefined {
    const centre = dice.pick(plan).to;
    const radius = dice.between(1, board.stride >> dice.between(0, 1));
    const kept = plan.filter(({ to }) => board.span(to, centre) > radius);
    for (const helper of HELPERS) {
      if (starts[helper] === NOWHERE) continue;
      const trail = new Set([starts[helper], ...kept.filter(({ member }) => member === helper).map(({ to }) => to)]);
      board.flood(ground, [...trail], OPEN | OBSTACLE, detours[helper]);
    }

    const weights = [0, dice.between(1, 12) / 8, dice.between(1, 12) / 8] as const;
    const salt = 2 * dice.between(0, 2 ** 30) + 1;
    const route = board.cheapestPath(starts[ADVENTURER], board.treasure, (cave) => {
      const kind = ground[cave] as number;
      if (!(kind & OBSTACLE)) return kind === WALL ? FAR : 1;
      const helper = clearerOf(kind);
      const detour = detours[helper][cave] as number;
      // The noise is a number from 0 to 3 that looks random, but stays the same for a cave throughout one trial.
      const noise = Math.imul(cave * cave, salt) >>> 30;
      return detour === 0 ? 1 : 1 + noise + Math.round(detour * weights[helper]);
    });

    // Half of the trials also keep the obstacles that one helper cleared for the other.
    const crossed = new Set(kept.filter(({ member, to }) => member !== ADVENTURER && ground[to] !== CLEARS[member]));
    const needed = dice.between(0, 1) ? [...crossed].map(({ to }) => to) : [];
    const wanted = [...new Set([...route, ...needed])];
    const rounds = dice.shuffle(HELPERS).map((helper) => inOrder(helper, wanted));
    board.meter.spend(100 + plan.length);
    return planGreedily(board, turns, rounds.flat(), dice.between(2, 24));
  }

  /** Puts a helper's obstacles in order. They are taken at random, and each is inserted where it adds fewest moves. */
  function inOrder(helper: Helper, wanted: readonly number[]): number[] {
    const round = [board.starts[helper]];
    for (const cave of dice.shuffle(wanted.filter((each) => board.ground[each] === CLEARS[helper]))) {
      const added = round.map((before, index) => {
        const after = round[index + 1];
        const onward = after === undefined ? 0 : board.span(cave, after) - board.span(before, after);
        return board.span(before, cave) + onward;
      });
      round.splice(added.indexOf(Math.min(...added)) + 1, 0, cave);
      board.meter.spend(round.length);
    }
    return round.slice(1);
  }
}
