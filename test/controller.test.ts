// What the controller decides for every front end.

import { expect, test } from 'vitest';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { STANDARD } from '../src/games/caves/rules/ruleset.js';
import { harmlessWalk } from '../src/games/caves/walk.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';
import { Scorekeeper } from '../src/puzzle/play/scorekeeper.js';
import { memoryScores } from './support/scores.js';

function caves(board, host = {}) {
  const game = new CavesGame({ board: board.split('/'), seed: '1' });
  return new PuzzleController(cavesDefinition, new Session(game), host.coach ?? new Coach(cavesDefinition), host);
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

test('a walk takes a twin where that is the way, but swaps nobody in passing', async () => {
  const controller = caves('M1=1..=$/=====A..');
  await controller.run('m to 1 6');
  expect(controller.state.view.board[0]).toBe('.1=1.M=$');
  expect(
    harmlessWalk({ ...caves('M1=1.A$').state.view, board: ['M1=A..$'] }, 'M', { row: 0, column: 4 }, STANDARD),
  ).toBeUndefined();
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
  await controller.hint();
  expect(controller.state).toMatchObject({ chosen: 'M', hinted: ['MN', 'MS', 'AE', 'AE'] });
  controller.play(['MN']);
  expect(controller.state.hinted).toEqual([]);
});

test('a listener hears of the position, and then of its score', async () => {
  const controller = caves('A$');
  const heard = [];
  controller.start();
  controller.subscribe(({ view, result }) => heard.push(result?.review.stars ?? view.status));
  controller.play(['AE']);
  await controller.settled();
  expect(heard).toEqual(['won', 3]);
});

test('a score that comes after an undo is recorded, but not shown', async () => {
  const scores = memoryScores();
  const controller = caves('A$', { scores });
  controller.play(['AE']);
  const settled = controller.settled();
  controller.undo();
  await settled;
  expect(controller.state.result).toBeUndefined();
  expect(Object.values(scores.records.read())).toEqual([{ stars: 3, moves: 1 }]);
});

test('a win that is left before it is scored has one star, and gets the rest later', async () => {
  const scores = memoryScores();
  const coach = new Coach(cavesDefinition);
  caves('A$', { scores, coach: { review: () => new Promise(() => undefined) } }).play(['AE']);
  expect(Object.values(scores.records.read())).toEqual([{ stars: 1, moves: 1 }]);
  scores.unsettled.set('caves-damaged', 'caves level 1\nnonsense');
  await new Scorekeeper('caves', scores).settleEarlierWins((save) => coach.review(save));
  expect(Object.values(scores.records.read())).toEqual([{ stars: 3, moves: 1 }]);
  expect(scores.unsettled.names()).toEqual(['caves-damaged']);
});

test('a kept win that was cut short does not hold up the others', async () => {
  const scores = memoryScores();
  const coach = new Coach(cavesDefinition);
  scores.unsettled.set('caves-short', `caves level 1\n${caves('A.$').save()}`);
  caves('A$', { scores, coach: { review: () => new Promise(() => undefined) } }).play(['AE']);
  await new Scorekeeper('caves', scores).settleEarlierWins((save) => coach.review(save));
  expect(Object.values(scores.records.read())).toEqual([{ stars: 3, moves: 1 }]);
});

test('a search that fails leaves nobody thinking', async () => {
  const controller = caves('A$', { coach: { hint: () => Promise.reject(new Error('broken')) } });
  await expect(controller.hint()).rejects.toThrow('broken');
  expect(controller.state.thinking).toBe(false);
});

test('a reopened game has the last mover chosen', () => {
  const controller = caves('A.$/M..');
  controller.play(['ME']);
  const reopened = new PuzzleController(
    cavesDefinition,
    Session.open(cavesDefinition.kind, controller.save()),
    new Coach(cavesDefinition),
  );
  expect(reopened.state.chosen).toBe('M');
});

test('the solution can be played on the true board, and says what it gives away', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = CavesGame.random({ seed: String(seed) });
    const { plan, message } = await new PuzzleController(
      cavesDefinition,
      new Session(game),
      new Coach(cavesDefinition),
    ).solution();
    expect(message).toContain('gives the hidden teleports away');
    for (const move of plan) expect(game.play(move).events.map(({ type }) => type)).not.toContain('teleported');
    expect(game.observe().status).toBe('won');
  }
});

test.each([
  ['in play', [], 1],
  ['after a loss', ['AS'], 1],
  ['after a win', ['AE', 'AE'], 0],
])('the solution is there %s, and costs a hint until the game is won', async (_, moves, hints) => {
  const controller = caves('A.$/O..');
  controller.play(moves);
  expect((await controller.solution()).plan).toEqual(['AE', 'AE']);
  expect(new Coach(cavesDefinition).review(controller.save()).hints).toBe(hints);
});

test('a fresh attempt owes nothing to earlier hints', async () => {
  const controller = caves('A$');
  await controller.hint();
  controller.retry();
  controller.play(['AE']);
  expect((await controller.settled()).review).toMatchObject({ hints: 0, stars: 3 });
});

test.each([
  ['A', { row: 0, column: 2 }, ['AS', 'AE', 'AE', 'AN']],
  ['A', { row: 0, column: 1 }, undefined],
  ['M', { row: 0, column: 3 }, ['MN']],
  ['M', { row: 1, column: 0 }, undefined],
])("%s's harmless walk to %j is %j", (letter, target, moves) => {
  expect(harmlessWalk(caves('AO.#$/.*.M.').state.view, letter, target, STANDARD)).toEqual(moves);
});
