import { Dice } from '../../../core/dice.js';
import type { GreedyPlanner } from './greedy-planner.js';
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
  type Step,
  WALL,
} from './packed-board.js';
import { Router } from './router.js';

/** A plan this much longer than the best still serves to search on from, which escapes local minima. */
const TOLERANCE = 1.04;

/** Local search for shorter plans: sends the Adventurer another way, near where the helpers pass already. */
export class Improver {
  readonly #board: PackedBoard;
  readonly #planner: GreedyPlanner;
  readonly #router: Router;
  readonly #dice = Dice.fromSeed('caves solver');
  /** By member: how far each cave is from the part of his walk that is kept. */
  readonly #detours: readonly [Int16Array, Int16Array, Int16Array];
  #current: readonly Step[] | undefined;

  constructor(board: PackedBoard, planner: GreedyPlanner) {
    this.#board = board;
    this.#planner = planner;
    this.#router = new Router(board);
    this.#detours = [board.newTable(), board.newTable(), board.newTable()];
  }

  /** The best plan known when the meter's turn is over. */
  improve(plan: readonly Step[]): readonly Step[] {
    let best = plan;
    while (!this.#board.meter.turnOver()) {
      const trial = this.#vary(this.#current ?? best);
      if (!trial || trial.length > best.length * TOLERANCE) continue;
      this.#current = trial;
      if (trial.length < best.length) best = trial;
    }
    return best;
  }

  #vary(plan: readonly Step[]): Step[] | undefined {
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
    const route = this.#router.path(starts[ADVENTURER], board.treasure, (cave) => {
      const kind = ground[cave] as number;
      if (!(kind & OBSTACLE)) return kind === WALL ? FAR : 1;
      const helper = clearerOf(kind);
      const detour = this.#detours[helper][cave] as number;
      // From 0 to 3, and the same whenever this trial asks about the cave.
      const noise = Math.imul(cave * cave, salt) >>> 30;
      return detour === 0 ? 1 : 1 + noise + Math.round(detour * weights[helper]);
    });

    // Obstacles that one helper cleared for the other may be kept in the list, to be cleared in passing.
    const crossed = new Set(kept.filter(({ member, to }) => member !== ADVENTURER && ground[to] !== CLEARS[member]));
    const needed = dice.between(0, 1) ? [...crossed].map(({ to }) => to) : [];
    const wanted = [...new Set([...route, ...needed])];
    const rounds = dice.shuffle(HELPERS).map((helper) => this.#round(helper, wanted));
    board.meter.spend(100 + plan.length);
    return this.#planner.run(rounds.flat(), dice.between(2, 24));
  }

  /** Orders the helper's share of the caves by random insertion: each in turn goes where it adds least. */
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
