import { type Cavern, type Member, OBSTACLE, OPEN, type Places, type Step } from './cavern.js';

/** A plan in the making, with the position it has led to. */
export class Team {
  readonly cavern: Cavern;
  readonly ground: Uint8Array;
  readonly at: Places;
  readonly steps: Step[] = [];

  constructor(cavern: Cavern) {
    this.cavern = cavern;
    this.ground = cavern.ground.slice();
    this.at = [...cavern.starts];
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
