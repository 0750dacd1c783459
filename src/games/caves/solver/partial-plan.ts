import { type Member, OBSTACLE, OPEN, type PackedBoard, type Places, type Step } from './packed-board.js';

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
