// The two courses are what they claim to be.

import { describe, expect, test } from 'vitest';
import { CAVES_LEVELS } from '../src/games/caves/levels.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { STANDARD } from '../src/games/caves/rules/ruleset.js';
import { solveCaves } from '../src/games/caves/solver/solve.js';
import { TUNNEL_LEVELS } from '../src/games/tunnel/rules/levels.js';
import { MineTunnel } from '../src/games/tunnel/rules/mine-tunnel.js';
import { solveTunnel } from '../src/games/tunnel/solver/solve.js';
import { STRESS } from './support/sample.js';

const BUDGET = { steps: 2_000_000 };
const SCOUTING_CHAPTER = 'Dark Ground';
/** Its flawless lines take longer to try than all the other levels'. */
const MOST_TIES = 'False Floor';

const hidesTeleports = ({ board = [] }) => board.join('').includes('?');
const meanPar = (levels) => levels.reduce((sum, { par }) => sum + par, 0) / levels.length;

function expectPar(game, { status, plan }, par) {
  expect(status).toBe('optimal');
  expect(plan.length).toEqual(par);
  for (const move of plan) expect(game.play(move).ok, move).toBe(true);
  expect(game.observe()).toMatchObject({ status: 'won', moves: par });
}

/** The board as the solver reads it, with `a` for the Adventurer on a teleport. */
function rowsOf({ board, team }) {
  const onTeleport = team.some(({ underfoot }) => underfoot === '*');
  return onTeleport ? board.map((row) => row.replace('A', 'a')) : board;
}

const solved = new Map();

function movesToWin(view) {
  if (view.status === 'won') return 0;
  if (view.status !== 'playing' || view.team.some(({ at }) => !at)) return Infinity;
  const rows = rowsOf(view);
  const key = rows.join('/');
  if (!solved.has(key)) {
    const { status, plan } = solveCaves(rows, BUDGET);
    expect(['optimal', 'unwinnable']).toContain(status);
    solved.set(key, plan?.length ?? Infinity);
  }
  return solved.get(key);
}

/** Whether a move takes a helper onto a teleport. */
function isJump(view, move, board) {
  const signAt = (rows, index) => rows.join('')[index];
  const offset = { N: -board[0].length, S: board[0].length, E: 1, W: -1 }[move[1]];
  return move[0] !== 'A' && '?*'.includes(signAt(board, view.board.join('').indexOf(move[0]) + offset));
}

/** How each game ends in which no move is wasted on the board as it is seen: its length, or what went wrong. */
function flawlessEndings(board) {
  const endings = new Set();
  const visited = new Set();
  const lines = [[]];
  for (const line of lines) {
    // Marks outlive an undo, so each line is played on a new game.
    const game = new CavesGame({ board });
    for (const move of line) game.play(move);
    const view = game.observe();
    const key = `${line.length} ${rowsOf(view)}`;
    if (visited.has(key)) continue;
    visited.add(key);

    const toWin = movesToWin(view);
    if (toWin === 0 || toWin === Infinity) {
      endings.add(toWin === 0 ? line.length : 'stuck');
      continue;
    }
    for (const move of game.legalMoves()) {
      if (isJump(view, move, view.terrain)) continue;
      const imagined = CavesGame.from(view, STANDARD);
      imagined.play(move);
      if (movesToWin(imagined.observe()) >= toWin) continue;
      if (isJump(view, move, board)) endings.add('teleported');
      else lines.push([...line, move]);
    }
  }
  return [...endings];
}

describe.each([
  ['Caves', CAVES_LEVELS, 24],
  ['Tunnel', TUNNEL_LEVELS, 16],
])('the %s course', (_, levels, length) => {
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))];

  test('is numbered from 1, in chapters of four', () => {
    expect(levels.map(({ level, chapter }) => [level, chapter])).toEqual(
      Array.from({ length }, (_, index) => [index + 1, chapters[Math.floor(index / 4)]]),
    );
  });

  test('has distinct titles and short guidance', () => {
    expect(new Set(levels.map(({ title }) => title)).size).toBe(length);
    for (const { title, guidance = '' } of levels) expect(guidance.length, title).toBeLessThanOrEqual(110);
  });

  test('grows harder', () => {
    // Scouting is a new idea, so it starts again from short levels.
    const inPlainView = levels.filter((level) => !hidesTeleports(level));
    const means = chapters.map((name) => meanPar(inPlainView.filter(({ chapter }) => chapter === name)));
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    expect(meanPar(levels.slice(-6))).toBeGreaterThan(2 * meanPar(levels.slice(0, 6)));
  });
});

describe('Caves levels', () => {
  const scouting = CAVES_LEVELS.filter(hidesTeleports);

  test.each(CAVES_LEVELS)('$title has a safe win in par, and none shorter', ({ board, par }) => {
    const solution = solveCaves(board, BUDGET);
    expectPar(new CavesGame({ board }), solution, par);

    const game = new CavesGame({ board });
    for (const move of solution.plan) {
      expect(isJump(game.observe(), move, board), move).toBe(false);
      game.play(move);
    }
    for (const { at } of game.observe().team) expect(at).not.toBeNull();
  });

  test('they fit on a phone', () => {
    for (const { title, board } of CAVES_LEVELS) {
      expect(Math.max(board.length, board[0].length), title).toBeLessThanOrEqual(9);
    }
  });

  test('only the scouting chapter hides teleports', () => {
    expect([...new Set(scouting.map(({ chapter }) => chapter))]).toEqual([SCOUTING_CHAPTER]);
  });

  test.each(STRESS ? scouting : scouting.filter(({ title }) => title !== MOST_TIES))(
    'flawless play wins $title in par, however ties are broken',
    ({ board, par }) => {
      expect(flawlessEndings(board)).toEqual([par]);
    },
  );

  test('that check notices a teleport that nobody could foresee', () => {
    expect(flawlessEndings(['A#$', '.?O', '.MO'])).toContain('teleported');
  });
});

describe('Tunnel levels', () => {
  test.each(TUNNEL_LEVELS)('$title is won in par, and no sooner', ({ start, goal, cave, par }) => {
    const game = new MineTunnel({ start, goal, cave });
    expectPar(game, solveTunnel(game.observe()), par);
  });
});
