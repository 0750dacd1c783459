import { expected } from '../../../core/errors.js';
import type { Place } from './directions.js';

/** Each built-in kind of cave has a sign: the character that shows it in a board file and on the screen. */
export const SIGNS = {
  open: '.',
  rock: '#',
  pit: 'O',
  teleport: '*',
  treasure: '$',
  bedrock: '=',
  plate: '_',
  gate: '|',
  boulder: '@',
  twin: '1',
};

export type BuiltInKind = keyof typeof SIGNS;

/** The name of a cave's ground, such as `rock`, or of an item on it, such as `boulder`. A mod may add names. */
export type CaveKind = BuiltInKind | (string & {});

/** An occupant is the person who stands in a cave. */
export interface Occupant {
  readonly name: string;
  readonly letter: string;
}

/** A cave is one square of the board. It has room for one person. */
export class Cave implements Place {
  /** Rows count from 0, from north to south. */
  readonly row: number;
  /** Columns count from 0, from west to east. */
  readonly column: number;
  kind: CaveKind;
  /** This is the item that lies on the cave's ground, such as a boulder, if there is one. */
  item: CaveKind | undefined;
  /** This is true if the cave is a teleport that the player knows about. */
  marked: boolean;
  occupant: Occupant | undefined;
  /** This table gives the character for each kind of cave. A mod's table has more kinds than `SIGNS`. */
  readonly #signs: Readonly<Record<string, string>>;

  constructor(
    row: number,
    column: number,
    kind: CaveKind = 'open',
    marked = false,
    signs: Record<string, string> = SIGNS,
  ) {
    this.row = row;
    this.column = column;
    this.kind = kind;
    this.marked = marked;
    this.#signs = signs;
  }

  get occupied(): boolean {
    return this.occupant !== undefined;
  }

  /** Returns the row and the column as plain data, which an event can hold. */
  get place(): Place {
    return { row: this.row, column: this.column };
  }

  /** Returns the character that the player sees for the ground. An undiscovered teleport looks like an open cave. */
  get appearance(): string {
    if (this.kind === 'teleport' && !this.marked) return SIGNS.open;
    return expected(this.#signs[this.kind], 'a known kind of cave');
  }
}
