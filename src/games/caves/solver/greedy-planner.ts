import { makeWay } from './make-way.js';
import { ADVENTURER, CLEARS, clearerOf, FAR, type Member, OBSTACLE, type PackedBoard, WALKS } from './packed-board.js';
import { PartialPlan, type Plan } from './plans.js';

/** A search for a way past another member may visit this many positions. A greedy plan is only a quick guess. */
const ROOM = 500;
const OCCUPIED_COST = 3;

/**
 * Clears `obstacles` in order, and then walks the Adventurer to the treasure, always by the cheapest path. Returns
 * `undefined` if the members block each other. `turns` comes from `wallUpUnreachable`. A member accepts a detour of
 * about `helpCost` moves around an obstacle. For a longer detour, another member clears the obstacle.
 */
export function planGreedily(
  board: PackedBoard,
  turns: Int16Array,
  obstacles: readonly number[],
  helpCost: number,
): Plan | undefined {
  const plan = new PartialPlan(board);
  const clear = (cave: number): boolean => !plan.isObstacle(cave) || send(clearerOf(plan.ground[cave] as number), cave);

  function send(member: Member, goal: number): boolean {
    const own = WALKS[member] | CLEARS[member];
    // `turns` orders the obstacles. A helper waits only for those before its goal, so two never wait for each other.
    const turn = member === ADVENTURER ? FAR : (turns[goal] as number);
    const costAt = (cave: number): number => {
      const kind = plan.ground[cave] as number;
      if (kind & own) return plan.isOccupied(cave) ? OCCUPIED_COST : 1;
      return kind & OBSTACLE && (turns[cave] as number) < turn ? helpCost : FAR;
    };
    while (member === ADVENTURER || plan.isObstacle(goal)) {
      const path = board.cheapestPath(plan.at[member], goal, costAt);
      const needed = path.filter((cave) => !((plan.ground[cave] as number) & own));
      if (needed.length === 0) return path.length > 0 && walk(plan, member, path);
      if (!needed.every(clear)) return false;
    }
    return true;
  }

  return obstacles.every(clear) && send(ADVENTURER, board.treasure) ? plan.moves : undefined;
}

function walk(plan: PartialPlan, member: Member, path: readonly number[]): boolean {
  for (let index = 0; index < path.length; index++) {
    if (!plan.isOccupied(path[index] as number)) {
      plan.move(member, path[index] as number);
      continue;
    }
    while (index < path.length - 1 && !plan.isObstacle(path[index] as number)) index++;
    const distances = plan.board.flood(plan.ground, [path[index] as number], WALKS[member]);
    if (makeWay(plan, member, distances, ROOM) !== 'done') return false;
  }
  return true;
}
