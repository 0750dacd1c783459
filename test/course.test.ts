// Levels, dailies and deep tunnels as the controller serves them, and the records that they leave.

import { expect, test } from 'vitest';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { dailySetup } from '../src/games/caves/levels.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { tunnelDefinition } from '../src/games/tunnel/definition.js';
import { MineTunnel, solveTunnel } from '../src/games/tunnel/index.js';
import { chooseTunnel } from '../src/games/tunnel/rules/choice.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';
import { totalsOf } from '../src/puzzle/records.js';
import { memoryScores } from './support/scores.js';

function playing(definition, game, known = {}) {
  const scores = memoryScores(known);
  const book = scores.records;
  const controller = new PuzzleController(definition, new Session(game), new Coach(definition), { scores });
  const win = () => {
    for (const move of definition.solver.solve(controller.state.view, {}).plan) controller.play([move]);
  };
  return { controller, book, win };
}

test('a deep tunnel can be won, in 14 moves or more, and a seed keeps it', () => {
  const tunnels = Array.from({ length: 60 }, (_, seed) => MineTunnel.random({ seed: String(seed), preset: 'deep' }));
  for (const tunnel of tunnels) expect(solveTunnel(tunnel.observe()).plan.length).toBeGreaterThanOrEqual(14);
  expect(new Set(tunnels.map(({ setup }) => setup.start)).size).toBeGreaterThan(50);
  expect(tunnels[7].setup).toMatchInlineSnapshot(`
    {
      "cave": 3,
      "goal": "OPPGGB",
      "preset": "deep",
      "seed": "7",
      "start": "PBOGGP",
    }
  `);
});

test('a date keeps its dailies, and the Caves one is charted', () => {
  expect(dailySetup('2026-12-25').board.join('/')).toMatchInlineSnapshot(
    `"AF*#.O#O##/OO*.#..*O./.#..O##O../*.#O...#.#/#...O.*.../.O..**..O./O*.....O../OOOO.M.*##/#.#O....#O/...O##.*#$"`,
  );
  expect(chooseTunnel({ daily: '2026-12-25' })).toMatchInlineSnapshot(`
    {
      "cave": 2,
      "daily": "2026-12-25",
      "goal": "OPPGGB",
      "preset": "deep",
      "seed": "daily 2026-12-25",
      "start": "PPOGGB",
    }
  `);
  expect(dailySetup('2026-12-26').board.join('')).toMatch(/^[^?]*\*[^?]*$/);
});

test('a level is recorded as played, then won, then with its stars; a worse game spoils nothing', async () => {
  const { controller, book, win } = playing(tunnelDefinition, tunnelDefinition.level(1));
  expect(book.read()).toEqual({});
  await controller.run('left');
  expect(book.read()).toEqual({ 'tunnel level 1': { stars: 0, moves: null } });
  win();
  expect(book.read()).toEqual({ 'tunnel level 1': { stars: 1, moves: 4 } });
  await controller.review();
  for (const line of ['level 1', 'left', 'right']) await controller.run(line);
  win();
  await controller.review();
  expect(book.read()).toEqual({ 'tunnel level 1': { stars: 3, moves: 4 } });
});

test('new goes on to the next level, and after the last to a random game', async () => {
  const { controller } = playing(cavesDefinition, cavesDefinition.level(1));
  expect((await controller.run('new')).message).toBe(
    `A new game: Level 2, ${cavesDefinition.levels[1].title}. ${cavesDefinition.levels[1].guidance}`,
  );
  expect(await controller.run('level 25')).toMatchObject({ ok: false, code: 'no-such-level' });
  await controller.run('level 24');
  expect((await controller.run('new')).message).toMatch(/Classic 10x10/);
});

test("a daily's result has the streak, and nothing of the way", async () => {
  const { controller, win } = playing(cavesDefinition, new CavesGame(dailySetup('2027-01-01')), {
    'caves daily 2026-12-31': { stars: 1, moves: 50 },
  });
  win();
  expect((await controller.review()).share).toMatch(
    /^Underhall Caves 2027-01-01 ★★★\n🟩{10}\n\d+ moves, 0 wasted, streak 2$/u,
  );
});

test('a daily that is won before its day counts toward no streak, then or later', async () => {
  const { controller, book, win } = playing(cavesDefinition, new CavesGame(dailySetup('2027-01-02')), {
    'caves daily 2027-01-01': { stars: 1, moves: 50 },
  });
  expect(controller.progression.guidance).toContain("won't count for your streak");
  expect(
    playing(cavesDefinition, new CavesGame(dailySetup('2027-01-01'))).controller.progression.guidance,
  ).toBeUndefined();
  win();
  expect((await controller.settled()).share).not.toContain('streak');
  expect(totalsOf(book.read(), 'caves', '2027-01-02')).toMatchObject({ won: 2, streak: 1, longestStreak: 1 });
});

test('a daily that was won early does not count by being opened on its day, but a new win does', async () => {
  const early = playing(cavesDefinition, new CavesGame(dailySetup('2027-01-02')));
  early.win();
  await early.controller.settled();
  const scores = memoryScores(early.book.read(), '2027-01-02');
  const controller = new PuzzleController(
    cavesDefinition,
    Session.open(cavesDefinition.kind, early.controller.save()),
    new Coach(cavesDefinition),
    { scores },
  );
  const streak = () => totalsOf(scores.records.read(), 'caves', '2027-01-02').streak;
  controller.start();
  for (const line of ['review', 'undo', 'redo', 'review']) await controller.run(line);
  expect([streak(), controller.progression.streakWarning]).toEqual([0, expect.stringContaining('win again')]);
  controller.restart();
  for (const move of cavesDefinition.solver.solve(controller.state.view, {}).plan) controller.play([move]);
  expect([streak(), controller.progression.streakWarning]).toEqual([1, undefined]);
});

test('a future daily that is in the records already counts toward no streak yet', () => {
  const won = { stars: 1, moves: 50 };
  const records = { 'caves daily 2027-01-01': won, 'caves daily 2027-01-02': won };
  expect(totalsOf(records, 'caves', '2027-01-01')).toMatchObject({ streak: 1, longestStreak: 1 });
});
