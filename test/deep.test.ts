// Deep Caves as the game serves it: the stored puzzles on the real classes, and the ways to ask for them.
import { expect, test } from 'vitest';
import { analyse } from '../scripts/deep-search/analyse.js';
import { weekOf } from '../src/core/calendar.js';
import { fingerprint } from '../src/core/dice.js';
import { Session } from '../src/core/session.js';
import { chooseCaves } from '../src/games/caves/choice.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { deepDailySetup, gradedBoards, gradedSetup } from '../src/games/caves/graded.js';
import { CavesGame, DEEP_CAVES_LEVELS, parseBoards, solveBoard } from '../src/games/caves/index.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';
import { totalsOf } from '../src/puzzle/records.js';
import { json, run } from './support/command.js';
import { sample } from './support/sample.js';
import { memoryScores } from './support/scores.js';

const GRADES = [1, 2, 3, 4, 5, 6, 7];
const dateOf = (day) => new Date(Date.UTC(2027, 2, 1 + day)).toISOString().slice(0, 10);

test.each([
  ...GRADES.map((grade) => [`grade ${grade}`, sample(gradedBoards(grade), 13)]),
  ['the course', DEEP_CAVES_LEVELS.map(({ board }) => board)],
])('in %s the real classes have the par that the search found, and take its plan', (_, boards) => {
  for (const board of boards) {
    const { par, plan } = analyse(board);
    expect(solveBoard(board), board.join('/')).toMatchObject({ status: 'optimal', lowerBound: par });
    const game = new CavesGame({ board });
    for (const move of plan) game.play(move);
    expect(game.observe().status, board.join('/')).toBe('won');
  }
});

test('a hint names only boulders that are there, at every step of every level', () => {
  for (const { level, board } of DEEP_CAVES_LEVELS) {
    const game = new CavesGame({ board });
    const { plan } = solveBoard(board);
    plan.forEach((move, index) => {
      const [view, rest] = [game.observe(), plan.slice(index)];
      const { ideaOf, explain } = cavesDefinition.solver;
      for (const [, row, column] of `${ideaOf(view, rest)} ${explain(view, rest)}`.matchAll(
        /boulder at row (\d), column (\d)/g,
      ))
        expect(view.board[row - 1][column - 1], `level ${level}, move ${index + 1}`).toBe('@');
      game.play(move);
    });
  }
});

test('a seed and a date keep their puzzles', () => {
  expect(fingerprint(GRADES.map(gradedBoards).join())).toMatchInlineSnapshot(`"1eky1ub1pacnmh"`);
  expect(gradedSetup('oak')).toMatchInlineSnapshot(`
    {
      "board": [
        ".#.A..",
        "..@==.",
        "==...=",
        "$..#.M",
      ],
      "charted": true,
      "grade": 3,
      "seed": "oak",
      "series": "deep",
    }
  `);
  expect(deepDailySetup('2026-12-25').board.join('/')).toMatchInlineSnapshot(`"=A=$M/1|=#O/#@=.1/FO_=."`);
});

test('the daily deepens from Monday to Sunday, and does not repeat for two years', () => {
  expect(weekOf('2027-03-01').weekday).toBe(0);
  const dailies = Array.from({ length: 7 * 104 }, (_, day) => deepDailySetup(dateOf(day)));
  expect(dailies.slice(0, 8).map(({ grade }) => grade)).toEqual([...GRADES, 1]);
  expect(new Set(dailies.map(({ board }) => board.join())).size).toBe(dailies.length);
});

test('either daily keeps the streak, and a deep level has a record of its own', async () => {
  const scores = memoryScores({ 'caves daily 2026-12-31': { stars: 1, moves: 50 } });
  for (const choice of [{ daily: '2027-01-01' }, { level: 1 }]) {
    const game = new CavesGame(await chooseCaves({ preset: 'deep', seed: '', ...choice }));
    const controller = new PuzzleController(cavesDefinition, new Session(game), new Coach(cavesDefinition), { scores });
    for (const move of solveBoard(game.setup.board).plan) controller.play([move]);
    await controller.settled();
  }
  expect(Object.keys(scores.records.read()).slice(1)).toEqual(['caves deep daily 2027-01-01', 'caves deep level 1']);
  expect(totalsOf(scores.records.read(), 'caves', '2027-01-01').streak).toBe(2);
});

test('new follows the way down or the side passage, and keeps to a grade', async () => {
  const controller = new PuzzleController(
    cavesDefinition,
    new Session(cavesDefinition.level(8)),
    new Coach(cavesDefinition),
  );
  expect(controller.progression.turning.to).toMatchObject({ level: 9, side: true });
  const titleAfter = async (...lines) => {
    for (const line of lines) expect((await controller.run(line)).ok, line).toBe(true);
    return controller.state.title;
  };
  expect(await titleAfter('new')).toMatch(/^Deep level 1,/);
  expect(controller.progression.turning).toBeUndefined();
  expect(await titleAfter('first level 9', 'next')).toMatch(/^Level 10,/);
  expect(await titleAfter('deep level 1', 'new')).toMatch(/^Deep level 2,/);
  expect(await titleAfter('level 24', 'new')).toMatch(/^Deep, grade \d/);
  const [grade] = /grade \d/.exec(controller.state.title);
  expect(await titleAfter('new oak')).toBe(`Deep, ${grade}, seed oak`);
  expect(await titleAfter('first level 24', 'new')).toMatch(/^Classic/);
});

test('caves new prints a whole grade without a repeat, and each title names its seed', () => {
  const boards = parseBoards(
    run(['caves', 'new', '--preset', 'deep', '--grade', '3', '--seed', 's', '--count', '104']).stdout,
  );
  expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(104);
  const { rows, comments } = boards.at(-1);
  const seed = comments[0].split('seed ')[1];
  expect(json(['caves', '--preset', 'deep', '--grade', '3', '--seed', seed])[0].board).toEqual(rows);
});

test.each([
  ['caves --grade 3', 2, /--preset deep/],
  ['caves --preset deep --grade 8', 1, /1 to 7/],
  ['caves --preset deep --size 5x5', 2, /its own size/],
  ['caves --preset deep --daily --grade 2', 2, /cannot be used with/],
  ['caves --preset hard --level 2', 2, /no preset but deep/],
  ['caves --preset deep --level 25', 1, /1 to 24/],
  ['caves new --preset deep --grade 1 --count 105', 1, /1 to 104/],
  ['tunnel --daily 2026-02-30', 2, /must be a date/],
])('%s is refused', (command, status, message) => {
  expect(run(command.split(' '))).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test('a past daily opens in both puzzles', () => {
  expect(json(['tunnel', '--daily', '2026-12-25'])[0].queue).toBe('PPOGGB');
  expect(json(['caves', '--daily', '2026-12-25'])[0].board[0]).toBe('AF*#.O#O##');
});
