import { makeWay } from './make-way.js';
import {
  ADVENTURER,
  CLEARS,
  clearerOf,
  FAR,
  type Member,
  OBSTACLE,
  type PackedBoard,
  type Step,
  WALKS,
} from './packed-board.js';
import { PartialPlan } from './partial-plan.js';
import { Router } from './router.js';

/** The most positions searched for a way past another member. A greedy plan is only a first guess. */
const ROOM = 500;
const OCCUPIED_COST = 3;

/** Turns a list of obstacles to clear into a real plan, by sending each member along his cheapest path. */
export class GreedyPlanner {
  readonly #board: PackedBoard;
  readonly #turns: Int16Array;
  readonly #router: Router;
  #plan: PartialPlan;
  #helpCost = 1;

  /** `turns` comes from `wallUpUnreachable`. */
  constructor(board: PackedBoard, turns: Int16Array) {
    this.#board = board;
    this.#turns = turns;
    this.#router = new Router(board);
    this.#plan = new PartialPlan(board);
  }

  /**
   * Clears the obstacles in order and takes the Adventurer to the treasure, unless the members jam. `helpCost` is how
   * far anyone goes round rather than have one more obstacle cleared for him.
   */
  run(obstacles: readonly number[], helpCost: number): Step[] | undefined {
    this.#plan = new PartialPlan(this.#board);
    this.#helpCost = helpCost;
    const won = obstacles.every((cave) => this.#clear(cave)) && this.#send(ADVENTURER, this.#board.treasure);
    return won ? this.#plan.steps : undefined;
  }

  #clear(cave: number): boolean {
    return !this.#plan.isObstacle(cave) || this.#send(clearerOf(this.#plan.ground[cave] as number), cave);
  }

  #send(member: Member, goal: number): boolean {
    const plan = this.#plan;
    const own = WALKS[member] | CLEARS[member];
    // A helper only waits for obstacles that fall on an earlier turn than his goal, so no two wait for each other.
    const turn = member === ADVENTURER ? FAR : (this.#turns[goal] as number);
    const costAt = (cave: number): number => {
      const kind = plan.ground[cave] as number;
      if (kind & own) return plan.isOccupied(cave) ? OCCUPIED_COST : 1;
      return kind & OBSTACLE && (this.#turns[cave] as number) < turn ? this.#helpCost : FAR;
    };
    while (member === ADVENTURER || plan.isObstacle(goal)) {
      const path = this.#router.path(plan.at[member], goal, costAt);
      const needed = path.filter((cave) => !((plan.ground[cave] as number) & own));
      if (needed.length === 0) return path.length > 0 && this.#walk(member, path);
      if (!needed.every((cave) => this.#clear(cave))) return false;
    }
    return true;
  }

  #walk(member: Member, path: readonly number[]): boolean {
    const plan = this.#plan;
    for (let index = 0; index < path.length; index++) {
      if (!plan.isOccupied(path[index] as number)) {
        plan.move(member, path[index] as number);
        continue;
      }
      while (index < path.length - 1 && !plan.isObstacle(path[index] as number)) index++;
      const distances = this.#board.flood(plan.ground, [path[index] as number], WALKS[member], this.#board.newTable());
      if (makeWay(plan, member, distances, ROOM) !== 'done') return false;
    }
    return true;
  }
}
