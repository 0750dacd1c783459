// These boards imitate what people draw in the editor. They are random, so some of them can't be won.

import { Dice } from '../src/core/dice.js';

export interface Family {
  readonly name: string;
  /** The name of a mod in the `examples` folder. */
  readonly mod?: string;
  /** Each of these pieces is put in one random cave. */
  readonly pieces: string;
  /** The caves are filled at random with these signs, and with open caves. */
  readonly clutter: string;
  /** A wall with this sign crosses the board, between the team and the treasure. */
  readonly wall?: string;
  /** One cave of the wall has this sign instead, with an open cave before it and after it. */
  readonly door?: string;
}

export const FAMILIES: readonly Family[] = [
  { name: 'boulders', pieces: 'MF', clutter: '###OOO@@@*=' },
  { name: 'a moat, with boulders and no Filler', pieces: 'M@@', clutter: '###@@=', wall: 'O' },
  { name: 'a gate in a wall', pieces: 'MF_', clutter: '####OOOO*=', wall: '=', door: '|' },
  { name: 'a gate, boulders and no helper', pieces: '@@_', clutter: '@=.', wall: '=', door: '|' },
  { name: 'twins across a wall', pieces: 'MF1', clutter: '####OOOO*=', wall: '=' },
  { name: 'all terrain', pieces: 'MF1_', clutter: '####OOOO@@@==||*' },
  { name: 'the Leaper', mod: 'leaper', pieces: 'M', clutter: '###OOOO*=', wall: 'O' },
  { name: 'the glacier', mod: 'glacier', pieces: 'MFG', clutter: '~~~~~~##OO=' },
];

/** Draws a square board. Boards with an even number are sparse (a quarter is clutter), and the rest are dense (half). */
export function drawBoard({ name, pieces, clutter, wall, door }: Family, side: number, number: number): string[] {
  const dice = Dice.fromSeed(String(number), `${name} ${side}`);
  const cave = (): string => (dice.between(1, number % 2 ? 2 : 4) === 1 ? dice.pick([...clutter]) : '.');
  const grid = Array.from({ length: side }, () => Array.from({ length: side }, cave));
  const middle = side / 2;
  if (wall) grid[middle] = Array.from({ length: side }, () => wall);
  const put = (sign: string, top: number, bottom: number): void => {
    const [row = [], column] = [grid[dice.between(top, bottom)], dice.between(1, side - 2)];
    if (`.${clutter}`.includes(row[column] ?? '')) row[column] = sign;
    else put(sign, top, bottom);
  };
  if (door) {
    const column = dice.between(1, side - 2);
    for (const [index, sign] of [...`.${door}.`].entries()) grid[middle - 1 + index]?.splice(column, 1, sign);
  }
  put('A', 0, 1);
  put('$', side - 2, side - 1);
  for (const piece of pieces) put(piece, 1, middle - 2);
  if (pieces.includes('1')) put('1', middle + 1, side - 1);
  return grid.map((row) => row.join(''));
}
