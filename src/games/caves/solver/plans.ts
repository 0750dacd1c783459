import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import {
  ADVENTURER,
  CLEARS,
  FAR,
  MEMBERS,
  type Member,
  NOWHERE,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  type Places,
  WALKS,
  WALL,
} from './packed-board.js';

/** A member's number is the index of its letter in this string: Adventurer 0, Miner 1, Filler 2. */
const LETTERS = 'AMF';

export interface PackedMove {
  readonly member: Member;
  readonly from: number;
  readonly to: number;
}

export type Plan = readonly PackedMove[];

export class PartialPlan {
  readonly board: PackedBoard;
  readonly ground: Uint8Array;
  readonly at: Places;
  readonly moves: PackedMove[] = [];

  constructor(board: PackedBoard) {
    this.board = board;
    this.ground = board.ground.slice();
    this.at = [...board.starts];
  }

  /** Adds a move, and clears any obstacle that it enters. The caller must check that the move is legal and safe. */
  move(member: Member, to: number): void {
    this.moves.push({ member, from: this.at[member], to });
    this.at[member] = to;
    if (this.isObstacle(to)) this.ground[to] = OPEN;
  }

  /** Takes a member to a cave by a shortest path, while the others stand still. Returns whether there is a path. */
  walkTo(member: Member, goal: number): boolean {
    const ground = this.ground.slice();
    const start = this.at[member];
    for (const other of this.at) if (other !== start) ground[other] = WALL;
    const distances = this.board.flood(ground, [goal], WALKS[member]);
    if (distances[start] === FAR) return false;
    for (const cave of this.board.descend(ground, distances, start)) this.move(member, cave);
    return true;
  }

  isObstacle(cave: number): boolean {
    return ((this.ground[cave] as number) & OBSTACLE) !== 0;
  }

  isOccupied(cave: number): boolean {
    return this.at[0] === cave || this.at[1] === cave || this.at[2] === cave;
  }
}

export function packPlan({ starts, stride }: PackedBoard, plan: readonly CavesMove[]): Plan {
  const at: Places = [...starts];
  const offsets = { N: -stride, S: stride, E: 1, W: -1 };
  return plan.map((move) => {
    const member = LETTERS.indexOf(letterOf(move)) as Member;
    const from = at[member];
    at[member] += offsets[directionOf(move)];
    return { member, from, to: at[member] };
  });
}

export function unpackMove({ member, from, to }: PackedMove): CavesMove {
  if (Math.abs(to - from) === 1) return `${LETTERS[member]}${to > from ? 'E' : 'W'}`;
  return `${LETTERS[member]}${to > from ? 'S' : 'N'}`;
}

/** Checks that no move is blocked, falls into a pit or teleports, and that the last move reaches the treasure. */
export function winsSafely(board: PackedBoard, moves: Plan): boolean {
  const plan = new PartialPlan(board);
  for (const [index, { member, to }] of moves.entries()) {
    if (plan.at[member] === NOWHERE) return false;
    if (plan.isOccupied(to) || !((plan.ground[to] as number) & (WALKS[member] | CLEARS[member]))) return false;
    if (to === board.treasure) return index === moves.length - 1;
    plan.move(member, to);
  }
  return false;
}

/**
 * Shortens a plan that was repaired during a review. Such a plan may send a member by a long path to its first obstacle
 * or to the treasure. This function uses a shortest path there instead, if the plan then still wins.
 */
export function withShortcuts(board: PackedBoard, plan: Plan): Plan {
  return MEMBERS.reduce((best, member) => shortcutFor(board, best, member) ?? best, plan);
}

function shortcutFor(board: PackedBoard, plan: Plan, member: Member): Plan | undefined {
  const own = plan.filter((move) => move.member === member);
  const work = own.findIndex(({ to }) => !((board.ground[to] as number) & WALKS[member]));
  const leg = new Set(work < 0 ? own : own.slice(0, work + 1));
  const last = [...leg].at(-1);
  if (!last) return undefined;
  const direct = new PartialPlan(board);
  // A helper with nothing to clear may not have to move at all.
  const mustMove = work >= 0 || member === ADVENTURER;
  if (mustMove && !direct.walkTo(member, last.to)) return undefined;
  const way = direct.moves;
  if (way.length >= leg.size) return undefined;
  const early = [...way, ...plan.filter((move) => !leg.has(move))];
  const late = plan.flatMap((move) => (move === last ? way : leg.has(move) ? [] : move));
  return [late, early].find((trial) => winsSafely(board, trial));
}

/** Reorders a plan so that each member makes as many consecutive moves as possible. That makes hints clearer. */
export function regroup(plan: Plan): Plan {
  // A move into a cave must come after the previous move out of it. Otherwise, members may move in any order.
  const lastToLeave = new Map<number, PackedMove>();
  const waitsFor = new Map<PackedMove, PackedMove | undefined>();
  const queues: [PackedMove[], PackedMove[], PackedMove[]] = [[], [], []];
  for (const move of plan) {
    waitsFor.set(move, lastToLeave.get(move.to));
    lastToLeave.set(move.from, move);
    queues[move.member].push(move);
  }

  const made = new Set<PackedMove>();
  const readyMoves = (member: Member): number => {
    const stuck = queues[member].findIndex((move) => {
      const earlier = waitsFor.get(move);
      return earlier && earlier.member !== member && !made.has(earlier);
    });
    return stuck < 0 ? queues[member].length : stuck;
  };
  // Stop after the Adventurer's last move. Any remaining moves of the helpers are not needed for the win.
  while (queues[ADVENTURER].length > 0) {
    const member =
      MEMBERS.find((each) => queues[each].length > 0 && readyMoves(each) === queues[each].length) ??
      (MEMBERS.find((each) => readyMoves(each) > 0) as Member);
    for (const move of queues[member].splice(0, readyMoves(member))) made.add(move);
  }
  return [...made];
}
