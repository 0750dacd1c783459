import type { Place } from './directions.js';

/** What a cave holds, apart from people. */
export type CaveKind = 'open' | 'rock' | 'pit' | 'teleport' | 'treasure';

/** Whoever stands in a cave. */
export interface Occupant {
  readonly name: string;
  readonly letter: string;
}

const SIGNS: Readonly<Record<CaveKind, string>> = { open: '.', rock: '#', pit: 'O', teleport: '*', treasure: '$' };
const KINDS: Readonly<Record<string, CaveKind>> = {
  '#': 'rock',
  O: 'pit',
  '*': 'teleport',
  '?': 'teleport',
  $: 'treasure',
};

/** The kind of cave that a sign of a board file stands for. Members stand in open caves. */
export function kindOf(sign: string): CaveKind {
  return KINDS[sign] ?? 'open';
}

/** One square of the board. It holds one person. */
export class Cave implements Place {
  /** Counted from 0, north to south. */
  readonly row: number;
  /** Counted from 0, west to east. */
  readonly column: number;
  kind: CaveKind;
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

  /** The cave's sign as the player sees it: an unmarked teleport looks open. */
  get appearance(): string {
    return SIGNS[this.kind === 'teleport' && !this.marked ? 'open' : this.kind];
  }
}
