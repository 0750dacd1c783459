import type { Size } from '../../../../games/caves/generate/generator.js';
import { fail, show } from '../../../guest/kit.js';
import { Board } from '../model/board.js';
import type { Cave } from '../model/cave.js';
import { asCave, KIND_SIGNS, kindOf } from './caves.js';

/**
 * Lets the student's `Board` draw a board, and returns it as the rows of a board file. The Adventurer starts at the top
 * left, the treasure is at the bottom right, and the board picks a place for each helper.
 */
export function drawOwnBoard({ rows, columns }: Size, helpers: readonly string[] = ['M', 'F']): string[] {
  const board = new Board(rows, columns);
  const caveAt = (row: number, column: number): Cave => {
    const cave = board.getCave(row, column);
    return asCave(cave) ?? fail(`Board.getCave(${row}, ${column}) gave ${show(cave)}, but it must give a Cave.`);
  };
  const caves = Array.from({ length: rows * columns }, (_, index) =>
    caveAt(Math.floor(index / columns), index % columns),
  );
  const signs = caves.map((cave) => (kindOf(cave) === 'teleport' && !cave.isMarked() ? '?' : KIND_SIGNS[kindOf(cave)]));
  const put = (sign: string, index: number): void => {
    signs[index] = sign;
    caves[index]?.setOccupied(true);
  };
  put('A', 0);
  signs[caves.length - 1] = '$';
  for (const helper of helpers) {
    if (!signs.includes(KIND_SIGNS.open)) break;
    const cave = board.getUnoccupiedOpenLocation();
    const index = caves.indexOf(cave as Cave);
    if (index < 0 || /[A-NP-Z$]/.test(signs[index] ?? ''))
      fail("Board.getUnoccupiedOpenLocation must give one of the board's vacant caves, and not the bottom right one.");
    put(helper, index);
  }
  return Array.from({ length: rows }, (_, row) => signs.slice(row * columns, (row + 1) * columns).join(''));
}
