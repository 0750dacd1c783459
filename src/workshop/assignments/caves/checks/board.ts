import { type Check, doing, drawsFor, expect, fail, isLikely, show } from '../../../guest/kit.js';
import { asCave, type CaveState, KINDS, type Kind, kindOf, stateOf } from '../interface/caves.js';
import { Board } from '../model/board.js';
import type { Cave } from '../model/cave.js';
import { describePlace, differenceOf, KIND_WORDS, placeAt, sceneOf } from './world.js';

const file = 'board.ts';

export type Size = readonly [rows: number, cols: number];

const SMALL_SIZES = [2, 3, 4].flatMap((rows) => [2, 3, 4].map((cols): Size => [rows, cols]));
const SIZES: readonly Size[] = [...SMALL_SIZES, [10, 10], [2, 40], [40, 2], [13, 12]];

export const describeBoard = ([rows, cols]: Size): string => `new Board(${rows}, ${cols})`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

function newBoard(size: Size): Board {
  doing(describeBoard(size));
  return new Board(...size);
}

/** Lists a board's caves row by row. */
export function cavesOf(board: Board, size: Size): Cave[] {
  const [rows, cols] = size;
  const caves: Cave[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const got = board.getCave(row, col);
      if (!got?.isOpen) {
        doing(`Board.getCave(${row}, ${col}), on ${describeBoard(size)}`, 'constructor');
        fail(
          `expected a Cave, got ${show(got)}. The constructor must make ${rows} rows, with ${cols} caves in each row.`,
        );
      }
      caves.push(got);
    }
  }
  return caves;
}

/**
 * Visits places around a board of each size, and for `ok` also places on the board. Last, it visits an older board
 * after a newer one was made.
 */
function visitPlaces(
  method: 'ok' | 'getCave',
  visit: (board: Board, row: number, col: number, why: string, isOnBoard: boolean) => void,
): void {
  const around = (length: number): number[] => [...new Set([0, 1, length - 1, length, -1, length + 1, -2])];
  const visitAll = (board: Board, size: Size, when = '', advice = ''): void => {
    for (const row of around(size[0])) {
      for (const col of around(size[1])) {
        const off = method === 'getCave';
        if (off && isOn(row, col, size)) continue;
        doing(`Board.${method}(${row}, ${col}), ${off ? 'off the edge of' : 'on'} ${describeBoard(size)}${when}`);
        visit(board, row, col, describeRange(size) + advice, isOn(row, col, size));
      }
    }
  };
  for (const size of SIZES) visitAll(newBoard(size), size);
  const [older] = [newBoard([2, 2]), newBoard([3, 3])];
  visitAll(
    older,
    [2, 2],
    `, after ${describeBoard([3, 3])} was also made`,
    ' Keep the size in fields that are not static.',
  );
}

const isOn = (row: number, col: number, [rows, cols]: Size): boolean =>
  row >= 0 && row < rows && col >= 0 && col < cols;

const describeRange = ([rows, cols]: Size): string =>
  `This board has rows 0 to ${rows - 1}, and columns 0 to ${cols - 1}.`;

function checkCaves(size: Size): void {
  const board = newBoard(size);
  const caves = cavesOf(board, size);
  const tryAll = (when: string, why: string): void => {
    for (const [index, cave] of caves.entries()) {
      const { row, column } = placeAt(index, size[1]);
      const isInPlace = cave.getRow() === row && cave.getCol() === column;
      if (isInPlace && board.getCave(row, column) === cave) continue;
      doing(`Board.getCave(${row}, ${column}), on ${describeBoard(size)}${when}`);
      if (isInPlace) fail(`expected the same Cave object as before, got another. ${why}`);
      const own = describePlace({ row: cave.getRow(), column: cave.getCol() });
      let rule = 'Each place has its own new Cave(row, col).';
      if (caves.indexOf(cave) !== caves.lastIndexOf(cave))
        rule +=
          ' This one Cave is at several places. Make a new array for each row, and a new Cave for each place in it.';
      else if (cave.getRow() === column && cave.getCol() === row) rule += ' The row always comes first.';
      fail(`expected the cave of ${describePlace({ row, column })}, got the cave of ${own}. ${rule}`);
    }
  };
  tryAll('', 'Make the caves once, in the constructor, and keep them.');
  const others = cavesOf(newBoard(size), size);
  const why = 'Each board has caves of its own, so keep them in a field that is not static.';
  tryAll(', after a second board was made', why);
  if (others.some((cave, index) => cave === caves[index])) fail(`both boards gave the same Cave object. ${why}`);
}

/** Makes many small boards and some large ones. `mend` returns the state that a cave should have had. */
function checkNewBoards(mend: (cave: CaveState, isEnd: boolean) => CaveState, why: string): void {
  for (const size of SIZES) {
    const [rows, columns] = size;
    for (let made = 0; made < 100; made += rows * columns) {
      const caves = cavesOf(newBoard(size), size).map(stateOf);
      const yours = { columns, caves, team: {} };
      const should = { ...yours, caves: caves.map((cave, index) => mend(cave, index % (caves.length - 1) === 0)) };
      const difference = differenceOf(
        should,
        yours,
        (index) => `the cave at ${describePlace(placeAt(index, columns))}`,
      );
      if (difference) fail(`${difference.text} ${why}`, sceneOf([describeBoard(size), should, yours]));
    }
  }
}

const SHARES: Readonly<Record<Kind, number>> = { open: 0.5, blocked: 0.2, pit: 0.2, teleport: 0.1 };

/** Returns the kinds on each of many boards, without the first cave and the last cave. */
function drawKinds(size: Size, caves: number): Kind[][] {
  const length = Math.ceil(caves / (size[0] * size[1] - 2));
  return Array.from({ length }, () => cavesOf(newBoard(size), size).slice(1, -1).map(kindOf));
}

function checkShares(kinds: readonly Kind[], which: string): void {
  const counts = { open: 0, blocked: 0, pit: 0, teleport: 0 };
  for (const kind of kinds) counts[kind]++;
  if (KINDS.every((kind) => isLikely(counts[kind], kinds.length, SHARES[kind]))) return;
  const list = (shareOf: (kind: Kind) => number): string =>
    KINDS.map((kind) => `${percent(shareOf(kind))} ${kind}`).join(', ');
  doing(which);
  fail(
    `expected about ${list((kind) => SHARES[kind])}; got ${list((kind) => counts[kind] / kinds.length)}. ` +
      'Call Math.random() once for each cave, and give each kind its own part of the range from 0 to 1.',
  );
}

/** Two caves that have separate draws are of the same kind this often. */
const SHARE_ALIKE = KINDS.reduce((sum, kind) => sum + SHARES[kind] ** 2, 0);

function checkDraws(): void {
  const size: Size = [3, 4];
  const boards = drawKinds(size, drawsFor(SHARES.open));
  const many = `${boards.length} boards from ${describeBoard(size)}`;
  const placeOf = (index: number): string => describePlace(placeAt(index + 1, size[1]));
  // These two pairs of caves are neighbours in a row and in a column. A shared draw would also upset the other counts.
  for (const other of [1, size[1]]) {
    const alike = boards.filter((kinds) => kinds[0] === kinds[other]).length;
    if (alike < boards.length || new Set(boards.map((kinds) => kinds[0])).size === 1) continue;
    doing(`The caves at ${placeOf(0)} and at ${placeOf(other)}, on ${many}`);
    fail(
      `expected the same kind about ${percent(SHARE_ALIKE)} of the time, got it every time. ` +
        'Call Math.random() again for each cave.',
    );
  }
  const kindsAt = (index: number): Kind[] => boards.map((kinds) => kinds[index] as Kind);
  const places = (boards[0] as Kind[]).map((_, index) => kindsAt(index));
  const fixed = places.findIndex((kinds) => kinds.every((kind) => kind === kinds[0]));
  if (fixed >= 0) {
    doing(`The cave at ${placeOf(fixed)}, on ${many}`);
    const kind = KIND_WORDS[places[fixed]?.[0] as Kind];
    fail(`expected a random kind, but it was ${kind} every time. Only the top left and the bottom right have no draw.`);
  }
  checkShares(boards.flat(), `The caves of ${many}`);
  for (const [index, kinds] of places.entries()) checkShares(kinds, `The cave at ${placeOf(index)}, on ${many}`);
  for (const other of [
    [2, 2],
    [4, 3],
    [13, 12],
  ] as const)
    checkShares(drawKinds(other, 400).flat(), `The caves of several boards from ${describeBoard(other)}`);
}

const OK = 'ok returns true for a place on the board, and false for any other place.';
export const GET_CAVE = 'getCave returns the cave with that row and column, and it is the same object every time.';

export const boardChecks: readonly Check[] = [
  {
    name: OK,
    file,
    member: 'ok',
    run: () => visitPlaces('ok', (board, row, col, why, should) => expect(board.ok(row, col), should, why)),
  },
  { name: GET_CAVE, file, member: 'getCave', restsOn: [OK], run: () => SIZES.forEach(checkCaves) },
  {
    name: 'getCave returns undefined for a place that is off the board.',
    file,
    member: 'getCave',
    restsOn: [OK],
    run: () =>
      visitPlaces('getCave', (board, row, col, why) => {
        const got = board.getCave(row, col);
        const words = asCave(got) ? 'a Cave' : show(got);
        if (got !== undefined) fail(`expected undefined, got ${words}. ${why}`);
      }),
  },
  {
    name: 'Every cave of a new board is vacant and unmarked.',
    file,
    member: 'constructor',
    restsOn: [GET_CAVE],
    run: () =>
      checkNewBoards(
        ({ kind }) => ({ kind, occupied: false, marked: false }),
        'A board only chooses the kinds. The team occupies and marks caves later.',
      ),
  },
  {
    name: 'The top left cave and the bottom right cave are always open.',
    file,
    member: 'constructor',
    restsOn: [GET_CAVE],
    run: () =>
      checkNewBoards(
        (cave, isEnd) => (isEnd ? { ...cave, kind: 'open' } : cave),
        'The top left and the bottom right are always open.',
      ),
  },
  {
    name: 'Every other cave has its own draw: open 50%, blocked 20%, pit 20%, teleport 10%.',
    file,
    member: 'constructor',
    restsOn: [GET_CAVE],
    run: checkDraws,
  },
];
