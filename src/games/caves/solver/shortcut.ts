// A plan that was patched after a move may walk back the way that the member came. This cuts the corner.

import { ADVENTURER, FAR, MEMBERS, type Member, type PackedBoard, type Step, WALKS, WALL } from './packed-board.js';
import { winsSafely } from './partial-plan.js';

/** The same plan, with each member going straight to the first cave that has yet to be cleared, wherever that is shorter. */
export function withShortcuts(board: PackedBoard, plan: readonly Step[]): readonly Step[] {
  return MEMBERS.reduce((best, member) => shortcutFor(board, best, member) ?? best, plan);
}

function shortcutFor(board: PackedBoard, plan: readonly Step[], member: Member): Step[] | undefined {
  const own = plan.filter((step) => step.member === member);
  const work = own.findIndex(({ to }) => !((board.ground[to] as number) & WALKS[member]));
  const leg = new Set(work < 0 ? own : own.slice(0, work + 1));
  const last = [...leg].at(-1);
  if (!last) return undefined;
  // A helper with nothing to clear may not have to move at all.
  const way = work < 0 && member !== ADVENTURER ? [] : stepsTo(board, member, last.to);
  if (!way || way.length >= leg.size) return undefined;
  const early = [...way, ...plan.filter((step) => !leg.has(step))];
  const late = plan.flatMap((step) => (step === last ? way : leg.has(step) ? [] : step));
  return [late, early].find((trial) => winsSafely(board, trial));
}

function stepsTo(board: PackedBoard, member: Member, goal: number): Step[] | undefined {
  const ground = board.ground.slice();
  const start = board.starts[member];
  for (const other of board.starts) if (other !== start) ground[other] = WALL;
  const distances = board.flood(ground, [goal], WALKS[member], board.newTable());
  if (distances[start] === FAR) return undefined;
  return board
    .descend(ground, distances, start)
    .map((to, index, path) => ({ member, from: path[index - 1] ?? start, to }));
}
