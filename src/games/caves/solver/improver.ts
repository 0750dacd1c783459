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
export class Improver {
  readonly #board: PackedBoard;
  readonly #turns: Int16Array;
  readonly #dice = Dice.fromSeed('caves solver');
  /** For each member, this holds the distance of every cave from the kept part of that member's walk. */
  readonly #detours: readonly [Int16Array, Int16Array, Int16Array];
  #current: Plan | undefined;

  constructor(board: PackedBoard, turns: Int16Array) {
    this.#board = board;
    this.#turns = turns;
    this.#detours = [board.newTable(), board.newTable(), board.newTable()];
  }

  /** Makes trials until its turn is over, and returns the best plan. */
  improve(plan: Plan): Plan {
    let best = plan;
    while (!this.#board.meter.turnOver()) {
      const trial = this.#vary(this.#current ?? best);
      if (!trial || trial.length > best.length * TOLERANCE) continue;
      this.#current = trial;
      if (trial.length < best.length) best = trial;
    }
    return best;
  }

  #vary(plan: Plan): Plan | undefined {
    const board = this.#board;
    const dice = this.#dice;
    const { ground, starts } = board;
    const centre = dice.pick(plan).to;
    const radius = dice.between(1, board.stride >> dice.between(0, 1));
    const kept = plan.filter(({ to }) => board.span(to, centre) > radius);
    for (const helper of HELPERS) {
      if (starts[helper] === NOWHERE) continue;
      const trail = new Set([starts[helper], ...kept.filter(({ member }) => member === helper).map(({ to }) => to)]);
      board.flood(ground, [...trail], OPEN | OBSTACLE, this.#detours[helper]);
    }

    const weights = [0, dice.between(1, 12) / 8, dice.between(1, 12) / 8] as const;
    const salt = 2 * dice.between(0, 2 ** 30) + 1;
    const route = board.cheapestPath(starts[ADVENTURER], board.treasure, (cave) => {
      const kind = ground[cave] as number;
      if (!(kind & OBSTACLE)) return kind === WALL ? FAR : 1;
      const helper = clearerOf(kind);
      const detour = this.#detours[helper][cave] as number;
      // The noise is a number from 0 to 3 that looks random, but stays the same for a cave throughout one trial.
      const noise = Math.imul(cave * cave, salt) >>> 30;
      return detour === 0 ? 1 : 1 + noise + Math.round(detour * weights[helper]);
    });

    // Half of the trials also keep the obstacles that one helper cleared for the other.
    const crossed = new Set(kept.filter(({ member, to }) => member !== ADVENTURER && ground[to] !== CLEARS[member]));
    const needed = dice.between(0, 1) ? [...crossed].map(({ to }) => to) : [];
    const wanted = [...new Set([...route, ...needed])];
    const rounds = dice.shuffle(HELPERS).map((helper) => this.#round(helper, wanted));
    board.meter.spend(100 + plan.length);
    return planGreedily(board, this.#turns, rounds.flat(), dice.between(2, 24));
  }

  /** Puts a helper's obstacles in order. They are taken at random, and each is inserted where it adds fewest moves. */
  #round(helper: Helper, wanted: readonly number[]): number[] {
    const board = this.#board;
    const round = [board.starts[helper]];
    for (const cave of this.#dice.shuffle(wanted.filter((each) => board.ground[each] === CLEARS[helper]))) {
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
