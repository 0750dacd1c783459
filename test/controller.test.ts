// What the controller decides for every front end.
import { expect, test } from 'vitest';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { harmlessWalk } from '../src/games/caves/walk.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';

function caves(board, host = {}) {
  const game = new CavesGame({ board: board.split('/'), seed: '1' });
  return new PuzzleController(cavesDefinition, new Session(game), host);
}

test.each([
  ['A..O.$', 2],
  ['A..#.$', 2],
  ['A.?..$', 2],
  ['A....$', 5],
])('on %s a held key stops after %d moves', (board, moves) => {
  const controller = caves(board);
  for (let repeat = 0; repeat < 9; repeat++) controller.press('AE', true);
  expect(controller.state.view.moves).toBe(moves);
});

test('a fresh press goes where a held key would not', () => {
  const controller = caves('AO$');
  expect(controller.press('AE', true)).toBeUndefined();
  controller.press('AE', false);
  expect(controller.state.view.status).toBe('lost');
});

test('only a member on the board can be chosen, and the choice stays with one who is lost', () => {
  const controller = caves('A.$/FO./MO.');
  controller.chooseNext();
  expect(controller.state.chosen).toBe('M');
  controller.play(['ME']);
  expect(controller.state.chosen).toBe('M');
  controller.chooseNext();
  expect(controller.state.chosen).toBe('F');
  expect(controller.choose('M')).toBe(false);
  expect(controller.state.chosen).toBe('F');
});

test('a hint chooses its member, and is gone after a move', async () => {
  const controller = caves('A#$/OMO');
  await controller.hint();
  expect(controller.state).toMatchObject({ chosen: 'M', hinted: ['MN', 'MS', 'AE', 'AE'] });
  controller.play(['MN']);
  expect(controller.state.hinted).toEqual([]);
});

test('a listener hears of the position, and then of its score', async () => {
  const controller = caves('A$');
  const heard = [];
  controller.start((_, { view, result }) => heard.push(view?.status ?? result.review.stars));
  controller.play(['AE']);
  await controller.settled();
  expect(heard).toEqual(['won', 3]);
});

test('a score that comes after an undo is recorded, but not shown', async () => {
  const recorded = [];
  const records = { read: () => ({}), merge: (more) => recorded.push(Object.values(more)[0].stars) };
  const controller = caves('A$', { records, adviser: new Coach(cavesDefinition) });
  controller.play(['AE']);
  const settled = controller.settled();
  controller.undo();
  expect(await settled).toBeUndefined();
  expect(controller.state.result).toBeUndefined();
  expect(recorded).toEqual([1, 3]);
});

test.each([
  ['A', { row: 0, column: 2 }, ['AS', 'AE', 'AE', 'AN']],
  ['A', { row: 0, column: 1 }, undefined],
  ['M', { row: 0, column: 3 }, ['MN']],
  ['M', { row: 1, column: 0 }, undefined],
])("%s's harmless walk to %j is %j", (letter, target, moves) => {
  expect(harmlessWalk(caves('AO.#$/.*.M.').state.view, letter, target)).toEqual(moves);
});
