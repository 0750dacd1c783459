import {
  CLEARS,
  type Member,
  NOWHERE,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  type Places,
  type Step,
  WALKS,
} from './packed-board.js';

/** A plan in the making, with the position it has led to. */
export class PartialPlan {
  readonly board: PackedBoard;
  readonly ground: Uint8Array;
  readonly at: Places;
  readonly steps: Step[] = [];

  constructor(board: PackedBoard) {
    this.board = board;
    this.ground = board.ground.slice();
    this.at = [...board.starts];
  }

  /** The caller sees to it that the move is safe. */
  move(member: Member, to: number): void {
    this.steps.push({ member, from: this.at[member], to });
    this.at[member] = to;
    if (this.isObstacle(to)) this.ground[to] = OPEN;
  }

  isObstacle(cave: number): boolean {
    return ((this.ground[cave] as number) & OBSTACLE) !== 0;
  }

  isOccupied(cave: number): boolean {
    return this.at[0] === cave || this.at[1] === cave || this.at[2] === cave;
  }
}

/** Whether every step is a safe one by a member who is on the board, and the last is the first to reach the treasure. */
export function winsSafely(board: PackedBoard, steps: readonly Step[]): boolean {
  const plan = new PartialPlan(board);
  for (const [index, { member, to }] of steps.entries()) {
    if (plan.at[member] === NOWHERE) return false;
    if (plan.isOccupied(to) || !((plan.ground[to] as number) & (WALKS[member] | CLEARS[member]))) return false;
    if (to === board.treasure) return index === steps.length - 1;
    plan.move(member, to);
  }
  return false;
}
