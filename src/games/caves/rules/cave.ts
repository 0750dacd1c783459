import type { Place } from './directions.js';
import { type CaveKind, TERRAIN } from './terrain.js';

/** Whoever stands in a cave. */
export interface Occupant {
  readonly name: string;
  readonly letter: string;
}

/** One square of the board. It holds one person. */
export class Cave implements Place {
  /** Counted from 0, north to south. */
  readonly row: number;
  /** Counted from 0, west to east. */
  readonly column: number;
  kind: CaveKind;
  /** What lies on the ground here, such as a boulder. */
  item: CaveKind | undefined;
  /** Whether the team knows of the teleport here. */
  marked: boolean;
  occupant: Occupant | undefined;

  constructor(row: number, column: number, kind: CaveKind = 'open', marked = false) {
    this.row = row;
    this.column = column;
    this.kind = kind;
    this.marked = marked;
  }

  get occupied(): boolean {
    return this.occupant !== undefined;
  }

  /** The row and column alone, safe to hand to a view. */
  get place(): Place {
    return { row: this.row, column: this.column };
  }

  /** The ground's sign as the player sees it: an unmarked teleport looks open. */
  get appearance(): string {
    const terrain = TERRAIN[this.kind];
    return (terrain.hidden && !this.marked ? TERRAIN.open : terrain).sign;
  }
}
