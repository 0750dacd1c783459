import { expect, test } from 'vitest';
import { Board } from '../rules/board.js';
import { generateRows } from './generator.js';

test('a seed keeps its board', () => {
  expect(generateRows({ seed: '7' }).join('/')).toMatchInlineSnapshot(
    `"A.#.M.O#O?/?.O#..O#.?/..##?.?..O/.O?#...O../O..O.O..#./.O.O#OF#.O/?.O.#...#?/.OO.?O##.#/..O.#....#/..O.##?.#$"`,
  );
  expect(generateRows({ seed: '7', preset: 'easy' }).join('/')).toMatchInlineSnapshot(
    `"A#O.../.OO#.#/O#.#.?/O....O/#F..?./O.M#.$"`,
  );
  expect(generateRows({ seed: 'oak', preset: 'hard', size: { rows: 5, columns: 8 } }).join('/')).toMatchInlineSnapshot(
    `"A.O....?/OO.O#O.?/###.##../...?O#O#/#FOOO#M$"`,
  );
});

test.each([
  ['easy', 36, [7, 7, 2]],
  ['classic', 100, [20, 20, 10]],
  ['hard', 100, [26, 26, 8]],
])('%s has its size and its shares', (preset, caves, shares) => {
  const signs = generateRows({ seed: 'x', preset }).join('');
  expect(signs).toMatch(new RegExp(`^(?=.*M)(?=.*F)A.{${caves - 2}}\\$$`));
  expect([...'#O?'].map((sign) => signs.split(sign).length - 1)).toEqual(shares);
});

test('a charted board is the same board with its teleports marked', () => {
  const hidden = generateRows({ seed: '7' });
  expect(Board.random({ seed: '7', charted: true }).draw()).toEqual(hidden.map((row) => row.replaceAll('?', '*')));
});

test.each([
  [3, 10],
  [10, 41],
  [5.5, 5],
])('%dx%d is refused', (rows, columns) => {
  expect(() => generateRows({ seed: '', size: { rows, columns } })).toThrow(/from 4x4 to 40x40/);
});
