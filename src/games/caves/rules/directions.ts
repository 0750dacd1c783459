import { checkArgument } from '../../../core/arguments.js';

/** A direction is north, south, east or west. North is up. */
export type Direction = 'N' | 'S' | 'E' | 'W';

/** A place is a row and a column. Both count from 0, though messages count from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export const DIRECTIONS: readonly Direction[] = ['N', 'S', 'E', 'W'];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = { N: 'north', S: 'south', E: 'east', W: 'west' };

export const REVERSES: Readonly<Record<Direction, Direction>> = { N: 'S', S: 'N', E: 'W', W: 'E' };

const OFFSETS: Readonly<Record<Direction, Place>> = {
  N: { row: -1, column: 0 },
  S: { row: 1, column: 0 },
  E: { row: 0, column: 1 },
  W: { row: 0, column: -1 },
};

/** Returns the next place in a direction. That place may be off the board. */
export function beside({ row, column }: Place, direction: Direction): Place {
  const offset = OFFSETS[direction];
  checkArgument(offset, "A direction is 'N', 'S', 'E' or 'W'.");
  return { row: row + offset.row, column: column + offset.column };
}

/** `first` is the number that the top row and the left column are given. */
export function placeName({ row, column }: Place, first = 1): string {
  return `row ${row + first}, column ${column + first}`;
}

export function samePlace(one: Place, other: Place): boolean {
  return one.row === other.row && one.column === other.column;
}

export function placesOf(rows: readonly string[], sign: string): Place[] {
  return rows.flatMap((signs, row) => [...signs].flatMap((each, column) => (each === sign ? { row, column } : [])));
}
