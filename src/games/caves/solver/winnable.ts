import { FREE_ROOM, makeWay } from './make-way.js';
import {
  ADVENTURER,
  CLEARS,
  FAR,
  HELPERS,
  type Helper,
  MEMBERS,
  NOWHERE,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  TREASURE,
  WALKS,
  WALL,
} from './packed-board.js';
import { PartialPlan, type Plan } from './plans.js';

/** If `makeWay` visits too many positions, it runs again with these larger limits. The last still fits in memory. */
const LARGER_ROOMS = [120_000, 900_000];

/**
 * Changes the obstacles that no plan can clear into walls. To find them, the helpers take turns to clear all that they
 * can reach, as if they could walk through each other. Returns the turn number on which each obstacle was cleared.
 */
export function wallUpUnreachable(board: PackedBoard, ground: Uint8Array = board.ground): Int16Array {
  const { starts, sides } = board;
  const turns = board.newTable();
  const seen = new Uint8Array(ground.length);
  board.meter.spend(10 + (ground.length >> 2));
  const waiting: [number[], number[], number[]] = [[], [starts[1]], [starts[2]]];
  for (let turn = 1, idle = 0; idle < HELPERS.length; turn++) {
    const helper = HELPERS[turn % HELPERS.length] as Helper;
    const queue = waiting[helper];
    waiting[helper] = [];
    idle++;
    for (const cave of queue) {
      if (cave === NOWHERE) continue;
      if (ground[cave] === CLEARS[helper]) [turns[cave], idle] = [turn, 0];
      if (ground[cave] !== OPEN && turns[cave] === 0) {
        waiting[helper].push(cave);
        continue;
      }
      for (const side of sides) {
        const next = cave + side;
        if (!((ground[next] as number) & (OPEN | OBSTACLE)) || (seen[next] as number) & helper) continue;
        seen[next] = (seen[next] as number) | helper;
        queue.push(next);
      }
    }
  }
  for (let cave = 0; cave < ground.length; cave++) {
    if ((ground[cave] as number) & OBSTACLE && turns[cave] === 0) ground[cave] = WALL;
  }
  return turns;
}

/**
 * Finds any win that loses nobody and needs no luck, or shows that there is none. The helpers clear every obstacle that
 * they can. That never prevents a win, because each step can be reversed, and a cleared cave does no harm.
 */
export function clearEverything(board: PackedBoard): Plan | 'unwinnable' | 'unknown' {
  const plan = new PartialPlan(board);
  const distances = board.newTable();
  for (;;) {
    if (plan.walkTo(ADVENTURER, board.treasure)) return plan.moves;
    if (HELPERS.some((helper) => digAndReturn(plan, helper))) continue;

    let verdict: 'unwinnable' | 'unknown' | undefined = 'unwinnable';
    for (const member of MEMBERS.toReversed()) {
      const wanted = member === ADVENTURER ? TREASURE : CLEARS[member];
      const goals = [...plan.ground.keys()].filter((cave) => plan.ground[cave] === wanted);
      if (board.flood(plan.ground, goals, WALKS[member], distances)[plan.at[member]] === FAR) continue;
      let passage = makeWay(plan, member, distances, FREE_ROOM);
      for (const room of LARGER_ROOMS) {
        if (passage === 'too-many' && !board.meter.exhausted()) passage = makeWay(plan, member, distances, room);
      }
      if (passage === 'too-many') verdict = 'unknown';
      if (passage !== 'done') continue;
      if (member === ADVENTURER) return plan.moves;
      verdict = undefined;
      break;
    }
    if (verdict) return verdict;
  }
}

/** One helper clears all that it can reach alone, and returns to its cave. Returns whether it cleared anything. */
function digAndReturn(plan: PartialPlan, helper: Helper): boolean {
  const seen = new Uint8Array(plan.ground.length);
  const explore = (from: number): boolean => {
    let dug = false;
    seen[from] = 1;
    for (const side of plan.board.sides) {
      const to = from + side;
      if (seen[to] || !((plan.ground[to] as number) & (OPEN | CLEARS[helper])) || plan.isOccupied(to)) continue;
      const clears = plan.isObstacle(to);
      plan.move(helper, to);
      const worthwhile = explore(to) || clears;
      plan.move(helper, from);
      if (worthwhile) dug = true;
      else plan.moves.length -= 2;
    }
    return dug;
  };
  return plan.at[helper] !== NOWHERE && explore(plan.at[helper]);
}
