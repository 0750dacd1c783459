import { expect, test } from 'vitest';
import { Session } from '../../core/session.js';
import { Coach } from '../../puzzle/coach/coach.js';
import { PuzzleController } from '../../puzzle/play/controller.js';
import { CavesCLI } from './cli.js';
import { cavesDefinition } from './definition.js';
import { CavesGame } from './rules/game.js';

const controllerOn = (board) =>
  new PuzzleController(
    cavesDefinition,
    new Session(new CavesGame({ board: board.split('/') })),
    new Coach(cavesDefinition),
  );

test.each([
  ['ae', 1],
  ['  Adventurer   East ', 1],
  ['A EEE', 3],
  ['a right e', 2],
  ['A to 1 4', 3],
  ['adventurer to 1,3', 2],
  ['a to 1 1', 0],
  ['a to 2 2', 0],
  ['m to 1 2', 0],
  ['a', 0],
  ['a eastward', 0],
  ['x e', 0],
])('"%s" makes %d moves', async (line, moves) => {
  const controller = controllerOn('A....$');
  expect((await controller.run(line)).ok).toBe(moves > 0);
  expect(controller.state.view.moves).toBe(moves);
});

test.each([
  [
    'A.#.$',
    'a eee',
    1,
    'The Adventurer steps east to row 1, column 2. Rock blocks the Adventurer. Only the Miner can clear it.',
  ],
  ['A?..$', 'a eee', 1, 'The Adventurer steps east to row 1, column 2 and finds a hidden teleport.'],
  ['M.O.A$', 'm eee', 2, 'The Miner takes 2 steps to row 1, column 3 and is lost in a pit. The others go on.'],
  ['M#.A$', 'm ee', 2, 'The Miner takes 2 steps to row 1, column 3 and clears the rock at row 1, column 2.'],
  [
    'F?#A$',
    'f ee',
    1,
    'The Filler steps east to row 1, column 2, finds a hidden teleport and is whisked away to row 1, column 1.',
  ],
])('on %s, "%s" stops after %d', async (board, line, moves, message) => {
  const controller = controllerOn(board);
  expect(await controller.run(line)).toMatchObject({ ok: true, message });
  expect(controller.state.view.moves).toBe(moves);
});

test('new keeps the preset and size, and the letter case of its seed', async () => {
  const options = { preset: 'easy', size: { rows: 4, columns: 7 }, charted: true };
  const controller = new PuzzleController(
    cavesDefinition,
    new Session(CavesGame.random({ ...options, seed: '1' })),
    new Coach(cavesDefinition),
  );
  await controller.run('NEW Oak');
  expect(controller.save()).toBe(new Session(CavesGame.random({ ...options, seed: 'Oak' })).save());
});

test('line mode numbers the rows and columns, and says where everyone is', async () => {
  let text = '';
  const cli = new CavesCLI(new Session(new CavesGame({ board: ['A?#', 'MO$'] })), { write: (more) => (text += more) });
  await cli.execute('ae');
  expect(text).toContain('    1  2  3\n 1  .  A  #\n 2  M  O  $\n');
  expect(text).toContain('Adventurer: row 1, column 2, on a teleport. Miner: row 2, column 1.');
  expect(await cli.execute('QUIT')).toBe(false);
});

test('look says what is round each member', async () => {
  const controller = controllerOn('A?#/MO$');
  for (const line of ['ae', 'me']) await controller.run(line);
  expect((await controller.run('look')).message.split('\n')).toEqual([
    'The Adventurer is at row 1, column 2, on a teleport. North: the edge. South: pit. East: rock. West: open cave. The treasure is at row 2, column 3.',
    'The Miner is not on the board.',
    'Row 1: open cave, Adventurer, rock.',
    'Row 2: open cave, pit, treasure.',
  ]);
});
