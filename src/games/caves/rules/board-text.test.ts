import { expect, test } from 'vitest';
import { makeBoard, parseBoards } from './board-text.js';

test.each([
  'A.#\nMO?\nF.$\n',
  '\ufeff; Mine\r\nA.#\r\nMO?\r\nF.$',
  'a.#\rmo?\rf.$',
  '\n  A . #\n\tM 0 ? \n  F\u00a0.\u00a0$\n\n',
  'A.#\n; in the middle\nMO?\nF.$',
])('%j is the same board', (text) => {
  expect(parseBoards(text).map(({ rows }) => rows)).toEqual([['A.#', 'MO?', 'F.$']]);
});

test('blank lines separate boards, and writing reads back', () => {
  const boards = [
    { rows: ['A$'], comments: ['One'] },
    { rows: ['A', '$'], comments: ['Two', 'More'] },
  ];
  expect(parseBoards(boards.map(makeBoard).join('\n'))).toEqual(boards);
});

test.each([
  ['A..\n..\n..$', /line 2: this row has 2 caves, not 3/],
  ['A.\n...\n..$', /^line 1: this row has 2 caves/],
  ['; x\nA.X\n..$', /line 2, column 3: "X"/],
  ['AM\nM$', /line 2: a second Miner; the first is on line 1/],
  ['A$\n\n.$', /line 3: this board has no Adventurer/],
  ['A.', /line 1: this board has no treasure/],
  ['; nothing', /no board/],
  [`A${'.'.repeat(39)}$`, /line 1: .* at most 40 columns/],
  [`A\n${'.\n'.repeat(39)}$`, /line 41: .* at most 40 rows/],
])('%j is refused', (text, message) => {
  expect(() => parseBoards(text)).toThrow(message);
});

test.each([
  ['; Week one\n; Good luck\n\n; Corridor\nA$', ['Corridor']],
  ['; Week one\n\n; Corridor\n\nA$', ['Corridor']],
  ['; Week one\n; Good luck\n\nA$', [undefined]],
  ['; Corridor\n\nA$\n\n; Part two\n\n; Hall\nA$', ['Corridor', 'Hall']],
])("a file's notes are no board's title: %j", (text, titles) => {
  expect(parseBoards(text).map(({ comments }) => comments[0])).toEqual(titles);
});
