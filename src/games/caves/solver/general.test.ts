import { expect, test } from 'vitest';
import { SEED, STRESS } from '../../../../test/support/sample.js';
import { Dice } from '../../../core/dice.js';
import { isUnsafe } from '../rules/events.js';
import { CavesGame } from '../rules/game.js';
import { Adventurer } from '../rules/members.js';
import { STANDARD } from '../rules/ruleset.js';
import { solveBoard } from './caves-solver.js';
import { solveGame } from './general.js';
import { solveCaves } from './solve.js';

const dice = Dice.fromSeed(SEED);

function randomBoard(terrain, always, rows, columns) {
  const clutter = Array.from({ length: rows * columns - always.length }, () => dice.pick([...terrain]));
  return dice
    .shuffle([...always, ...clutter])
    .join('')
    .match(new RegExp(`.{${columns}}`, 'g'));
}

/** Plays every plan from the start, and tells positions apart by how they look: no undo, and no key. */
function bruteForce(board) {
  const plans = new Map([['', []]]);
  for (const plan of plans.values()) {
    for (const move of STANDARD.moves) {
      const game = new CavesGame({ board });
      for (const earlier of plan) game.play(earlier);
      const outcome = game.play(move);
      if (!outcome.ok || outcome.events.some(isUnsafe)) continue;
      const view = game.observe();
      if (view.status === 'won') return plan.length + 1;
      const look = `${view.board} ${view.terrain}`;
      if (!plans.has(look)) plans.set(look, [...plan, move]);
    }
  }
  return undefined;
}

function expectSafeWin(board, plan) {
  const game = new CavesGame({ board });
  for (const move of plan) expect(game.play(move).events.filter(isUnsafe), `${move} on ${board}`).toEqual([]);
  expect(game.observe().status, board.join('/')).toBe('won');
}

test('it agrees with brute force on small boards of all terrain', () => {
  let winnable = 0;
  for (let count = 0; count < 80; count++) {
    const board = randomBoard('...#O*==_|@', dice.pick(['AM$11', 'AF$_|', 'AMF$@']), 3, 4);
    const { status, plan } = solveBoard(board);
    const par = bruteForce(board);
    expect({ status, par: plan?.length }, board.join('/')).toEqual({ status: par ? 'optimal' : 'unwinnable', par });
    if (plan) expectSafeWin(board, plan);
    if (plan) winnable++;
  }
  expect(winnable).toBeGreaterThan(20);
});

test('it agrees with the packed solver wherever both apply, bedrock included', () => {
  for (let count = 0; count < (STRESS ? 150 : 50); count++) {
    const board = randomBoard('..#O*=', 'AMF$', 3, dice.between(3, 4));
    const [general, packed] = [solveGame(new CavesGame({ board })), solveCaves(board)];
    expect({ ...general, plan: general.plan?.length }, board.join('/')).toEqual({
      ...packed,
      plan: packed.plan?.length,
    });
  }
});

test('it solves for a class of its own, and leaves the game as it was', () => {
  class Leaper extends Adventurer {
    destination(from, direction) {
      const next = super.destination(from, direction);
      return next?.kind === 'pit' ? super.destination(next, direction) : next;
    }
  }
  const game = new CavesGame({ board: ['AO.O$'] }, { cast: { A: Leaper } });
  expect(solveGame(game).plan).toEqual(['AE', 'AE']);
  expect(game.observe()).toMatchObject({ moves: 0, board: ['AO.O$'] });
});

const HALL = [
  'A.......=...',
  '...#....=...',
  '.M...@..|...',
  '........=.O.',
  '..F.....=...',
  '.......O=...',
  '_.......=..$',
];

test('on a board too large to prove it gives a plan that wins, and says that it is only the best known', () => {
  const { status, plan, lowerBound } = solveBoard(HALL, { steps: 10_000_000 });
  expect(status).toBe('best-known');
  expect(lowerBound).toBeLessThan(plan.length);
  expectSafeWin(HALL, plan);
});

test.each([{ steps: 1000 }, { expired: () => true }])('with too small a budget it says unknown', (budget) => {
  expect(solveBoard(HALL, budget).status).toBe('unknown');
});
