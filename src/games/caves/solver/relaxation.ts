import {
  ADVENTURER,
  CLEARS,
  clearerOf,
  FILLER,
  HELPERS,
  type Helper,
  MINER,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  type Step,
  WALKS,
  WALL,
} from './packed-board.js';
import { MAX_STOPS, Tour } from './tour.js';
import { wallUpUnreachable } from './winnable.js';

/** The obstacles that a helper could add to his tour. */
interface Detours {
  readonly caves: readonly number[];
  readonly tour: Tour;
}

/**
 * A node of the branch and bound: all the plans that open certain obstacles and not certain others. None is shorter than the three walks taken
 * separately, with every undecided obstacle counted as open.
 *
 * To open an obstacle is to clear it and step off it again. So a forbidden one can still be its clearer's last cave.
 */
export class Relaxation {
  readonly board: PackedBoard;
  /** The board, with a wall for each obstacle that is forbidden. */
  readonly ground: Uint8Array;
  readonly toTreasure: Int16Array;
  readonly tours: Readonly<Record<Helper, Tour>>;
  /** By obstacle: its bit in its clearer's set of stops, or 0 if it is not one. */
  readonly stopBits: Int16Array;
  /** The obstacles decided so far, in order. */
  readonly decided: number[] = [];
  readonly #obstacles: Readonly<Record<Helper, number[]>> = { [MINER]: [], [FILLER]: [] };
  /** By undecided obstacle: the length of its clearer's tour if he took it in. */
  readonly #tourWith: Int16Array;

  constructor(board: PackedBoard) {
    this.board = board;
    this.ground = board.ground.slice();
    this.toTreasure = board.newTable();
    this.stopBits = board.newTable();
    this.#tourWith = board.newTable();
    this.tours = { [MINER]: new Tour(board, MINER), [FILLER]: new Tour(board, FILLER) };
    board.ground.forEach((kind, cave) => {
      if (kind & OBSTACLE) this.#obstacles[clearerOf(kind)].push(cave);
    });
  }

  get walk(): number {
    return this.toTreasure[this.board.starts[ADVENTURER]] as number;
  }

  get bound(): number {
    return this.walk + this.tours[MINER].length + this.tours[FILLER].length;
  }

  require(cave: number): void {
    this.stopBits[cave] = 1 << (this.#tourFor(cave).stops.push(cave) - 1);
    this.decided.push(cave);
  }

  forbid(cave: number): void {
    this.ground[cave] = WALL;
    this.decided.push(cave);
  }

  /** Takes back all but the first `count` decisions. */
  rewind(count: number): void {
    while (this.decided.length > count) {
      const cave = this.decided.pop() as number;
      if (this.stopBits[cave]) this.#tourFor(cave).stops.pop();
      this.stopBits[cave] = 0;
      this.ground[cave] = this.board.ground[cave] as number;
    }
  }

  /**
   * Constraint propagation: forbids each obstacle whose clearing would take a plan past `limit`. That lengthens the
   * walks, which rules out more obstacles, until nothing changes. Says whether the bound is still within the limit.
   */
  tighten(limit: number): boolean {
    this.#measureWalk();
    if (this.walk > limit) return false;
    for (;;) {
      for (const helper of HELPERS) this.tours[helper].measure(this.ground);
      if (this.bound > limit) return false;
      const decided = this.decided.length;
      const detours = HELPERS.map((helper) => this.#measureDetours(helper, limit));
      if (!this.#forbidLongDetours(detours, limit)) return false;
      if (this.decided.length === decided) return true;
    }
  }

  /** After `tighten`: the undecided obstacles that one of the three walks needs another member to clear. */
  candidates(): number[] {
    const { board, ground } = this;
    const crossings = (path: readonly number[], own: number): number[] => {
      board.meter.spend(2 + (path.length >> 1));
      return path.filter((cave) => this.#isUndecided(cave) && ground[cave] !== own);
    };
    return crossings(board.descend(ground, this.toTreasure, board.starts[ADVENTURER]), WALL).concat(
      crossings(this.tours[MINER].path(ground), CLEARS[MINER]),
      crossings(this.tours[FILLER].path(ground), CLEARS[FILLER]),
    );
  }

  /** After `tighten`: the obstacle farthest out of its clearer's way, of those his tour has room for. */
  chooseBranch(obstacles: readonly number[]): number | undefined {
    let chosen: number | undefined;
    let longest = -1;
    for (const cave of obstacles) {
      const tour = this.#tourFor(cave);
      const detour = (this.#tourWith[cave] as number) - tour.length;
      if (detour > longest && tour.stops.length < MAX_STOPS) [chosen, longest] = [cave, detour];
    }
    return chosen;
  }

  /** Whether some required obstacle is out of reach, because each helper would have to wait for the other. */
  isDeadlocked(): boolean {
    const ground = this.ground.slice();
    wallUpUnreachable(this.board, ground);
    return HELPERS.some((helper) => this.tours[helper].stops.some((stop) => ground[stop] === WALL));
  }

  /** The board with every undecided obstacle open. */
  optimisticGround(): Uint8Array {
    const ground = this.ground.slice();
    for (const helper of HELPERS) {
      for (const cave of this.#obstacles[helper]) if (this.#isUndecided(cave)) ground[cave] = OPEN;
    }
    return ground;
  }

  /** The undecided obstacles that a plan enters before they are cleared. */
  violations(plan: readonly Step[]): number[] {
    const ground = this.ground.slice();
    const violations: number[] = [];
    for (const { member, to } of plan) {
      if (ground[to] === CLEARS[member]) ground[to] = OPEN;
      if ((ground[to] as number) & OBSTACLE && this.#isUndecided(to)) violations.push(to);
    }
    return violations;
  }

  /** Fills `#tourWith` for the helper's undecided obstacles. */
  #measureDetours(helper: Helper, limit: number): Detours {
    const caves = this.#obstacles[helper].filter((cave) => this.#isUndecided(cave));
    const tour = this.tours[helper];
    tour.lengthsWith(caves, tour.length + limit - this.bound, this.#tourWith);
    this.board.meter.spend(2 + (this.#obstacles[helper].length >> 2));
    return { caves, tour };
  }

  /**
   * Forbids the detours that there are too few spare moves for. If that lengthens her walk, fewer moves are spare, so
   * it repeats. Only her walk is measured again here: it takes one search, and a tour takes one for each stop.
   */
  #forbidLongDetours(detours: readonly Detours[], limit: number): boolean {
    for (;;) {
      const [spare, decided] = [limit - this.bound, this.decided.length];
      for (const { caves, tour } of detours) {
        for (const cave of caves) {
          if ((this.#tourWith[cave] as number) > tour.length + spare && this.ground[cave] !== WALL) this.forbid(cave);
        }
      }
      if (this.decided.length === decided) return true;
      this.#measureWalk();
      if (this.bound > limit) return false;
      if (limit - this.bound === spare) return true;
    }
  }

  #isUndecided(cave: number): boolean {
    return ((this.ground[cave] as number) & OBSTACLE) !== 0 && this.stopBits[cave] === 0;
  }

  #tourFor(obstacle: number): Tour {
    return this.tours[clearerOf(this.board.ground[obstacle] as number)];
  }

  #measureWalk(): void {
    this.board.flood(this.ground, [this.board.treasure], WALKS[ADVENTURER] | OBSTACLE, this.toTreasure);
  }
}
