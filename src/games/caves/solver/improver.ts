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

/** The search accepts a plan up to this many times as long as the best plan, so that it does not get stuck. */
const TOLERANCE = 1.04;

/**
 * Returns a function that shortens a plan by trying small random changes. Each trial drops the moves near one random
 * cave. It then routes the Adventurer through obstacles that are close to the helpers' remaining moves.
 */
export function makeImprover(board: PackedBoard, turns: Int16Array): (plan: Plan) => Plan {
  const { ground, starts } = board;
  const dice = Dice.fromSeed('caves solver');
  /** For each helper, a table of every cave's distance from the moves of that helper that the trial keeps. */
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

    // Half of the trials also clear the obstacles that one helper walked through after the other cleared them.
    const crossed = new Set(kept.filter(({ member, to }) => member !== ADVENTURER && ground[to] !== CLEARS[member]));
    const needed = dice.between(0, 1) ? [...crossed].map(({ to }) => to) : [];
    const wanted = [...new Set([...route, ...needed])];
    const rounds = dice.shuffle(HELPERS).map((helper) => inOrder(helper, wanted));
    board.meter.spend(100 + plan.length);
    return planGreedily(board, turns, rounds.flat(), dice.between(2, 24));
  }

  /** Orders a helper's obstacles. It picks them at random, and inserts each one where it adds the fewest moves. */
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
