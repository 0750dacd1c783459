import { expect, test } from 'vitest';
import { SEED, STRESS } from '../../../../test/support/sample.js';
import { Dice } from '../../../core/dice.js';
import { refuse } from '../../../core/game.js';
import { Session } from '../../../core/session.js';
import { Coach } from '../../../puzzle/coach/coach.js';
import { cavesDefinition } from '../definition.js';
import { Character } from '../rules/character.js';
import { isUnsafe } from '../rules/events.js';
import { CavesGame } from '../rules/game.js';
import { Adventurer } from '../rules/members.js';
import { STANDARD } from '../rules/ruleset.js';
import { solveBoard, solveView } from './caves-solver.js';
import { solveGame } from './general.js';
import { Meter } from './meter.js';
import { attemptPlan } from './planner.js';
import { findShortest } from './search.js';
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

function expectSafeWin(board, plan, mod) {
  const game = new CavesGame({ board }, mod);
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

test('a search that skips hopeless positions finds any shorter win, or proves that there is none', () => {
  let winnable = 0;
  for (let count = 0; count < 200; count++) {
    const board = randomBoard('....#O*==_|@', dice.pick(['AM$11', 'AF$_|', 'AMF$@']), 3, 5);
    const par = solveBoard(board).plan?.length;
    if (!par) continue;
    const search = (toBeat) => findShortest(new CavesGame({ board }), new Meter({}), toBeat);
    expect(search(par + 1).plan?.length, board.join('/')).toBe(par);
    expect(search(par), board.join('/')).toEqual({ status: 'unknown', lowerBound: par });
    winnable++;
  }
  expect(winnable).toBeGreaterThan(50);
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

test('with too few steps for a proof it gives a plan that wins, and says that it is only the best known', () => {
  expect(solveBoard(HALL, { steps: 1_000_000 }).status).toBe('optimal');
  const { status, plan, lowerBound } = solveBoard(HALL, { steps: 100_000 });
  expect(status).toBe('best-known');
  expect(lowerBound).toBeLessThan(plan.length);
  expectSafeWin(HALL, plan);
});

test.each([{ steps: 1000 }, { expired: () => true }])('with too small a budget it says unknown', (budget) => {
  expect(solveBoard(HALL, budget).status).toBe('unknown');
});

/** Surrounds a board with more caves, so that it is too large for a `DeepBoard`. */
const framed = (rows, side, sign) => Array.from({ length: side }, (_, row) => (rows[row] ?? '').padEnd(side, sign));

test('on any budget, a bound is true, a plan wins, and only a board with no win is called unwinnable', () => {
  const statuses = new Set();
  for (let count = 0; count < (STRESS ? 600 : 60); count++) {
    const small = randomBoard('......#O*=_|@', dice.pick(['AMF$11', 'AMF$_|', 'AMF$@']), 4, 5);
    const par = solveBoard(small).plan?.length ?? Infinity;
    const board = framed(small, 9, '=');
    for (const steps of [0, 30_000]) {
      const { status, plan, lowerBound = Infinity } = solveBoard(board, { steps });
      expect(lowerBound, board.join('/')).toBeLessThanOrEqual(par);
      expect(status === 'optimal', board.join('/')).toBe(plan?.length === lowerBound);
      if (plan) expectSafeWin(board, plan);
      statuses.add(status);
    }
  }
  expect(statuses.size).toBe(4);
});

/** Draws a 30×30 hall with a wall across the middle. The pieces stand north of the wall, and `beyond` south of it. */
function hall(pieces, wall, beyond = '') {
  const spread = (signs) => `.....${[...signs].join('....')}`;
  return framed(
    Object.assign([], { 0: 'A', 5: spread(pieces), 15: wall.padStart(30, wall[0]), 20: spread(beyond), 29: '$' }),
    30,
    '.',
  );
}

class Sapper extends Character {
  name = 'Sapper';
  letter = 'S';
  objection(cave) {
    return cave.kind === 'bedrock' ? undefined : super.objection(cave);
  }
  arrive(cave) {
    if (cave.kind === 'bedrock') cave.kind = 'open';
    return super.arrive(cave);
  }
}
const ice = { sign: '~', arrive: ({ member, direction }) => member.move(direction).events };
const key = { sign: 'K', arrive: ({ member }) => void Object.assign(member, { hasKey: true }) };
const door = { sign: 'D', objection: ({ member }) => (member.hasKey ? undefined : refuse('locked', 'Locked.')) };

test.each([
  ['a helper on a plate', hall('M_', '=|=')],
  ['a boulder on a plate', hall('@_', '=|=')],
  ['a boulder in a pit', hall('@', '=O=')],
  ['a swap by the twins', hall('M1', '=', '1')],
  ['a helper who must pass a gate, and then dig', hall('MF_', '=|=').with(28, '#'.repeat(30))],
  ["a mod's digger", hall('S', '='), { cast: { S: Sapper } }],
  ["a mod's ice", hall('~~', '~').with(16, '.'.padStart(30, 'O')), { terrain: { ice } }],
  ["a mod's key", hall('K', '=D='), { terrain: { key, door } }],
])('the planner wins a large board that needs %s', (_, board, mod) => {
  const game = new CavesGame({ board }, mod);
  const plan = attemptPlan(game, new Meter({}), Dice.fromSeed('planner'), Infinity);
  expect(game.observe()).toEqual(new CavesGame({ board }, mod).observe());
  expectSafeWin(board, plan, mod);
});

test("a mod that fails on the planner's trial board is still solved on its own board", () => {
  const chute = {
    sign: '%',
    arrive: ({ member, board }) => member.placeAt(board.caves[800].occupant ?? board.caves[800]),
  };
  const [board, mod] = [hall('%', '='), { terrain: { chute } }];
  expectSafeWin(board, solveBoard(board, { steps: 10_000_000, enough: 0 }, mod).plan, mod);
});

test('a large board is proven where a board without its machinery gives the answer', () => {
  expect(solveBoard(hall('@', '.'))).toMatchObject({ status: 'optimal', lowerBound: 29 });
  expect(solveBoard(hall('F@_', '#')).status).toBe('unwinnable');
});

test('par knows a hidden teleport, and a search from the view does not', () => {
  const board = ['A#$', '=?=', '_M='];
  expect(solveBoard(board).status).toBe('unwinnable');
  expect(solveView(new CavesGame({ board }).observe()).status).toBe('optimal');
});

test('the search of a large board with no win keeps to its budget, and claims nothing', () => {
  const board = framed(['$@@', '@@', '@', '...A.M.F'], 40, '.');
  let spent = 0;
  const { status } = solveBoard(board, { steps: 1_000_000, onSpent: (steps) => (spent += steps) });
  expect(status).toBe('unknown');
  expect(spent).toBeLessThan(1_100_000);
});

test('a hint on a large board follows a whole plan, and gives no hidden teleport away', () => {
  const hintOn = (board) => new Coach(cavesDefinition).hint(new Session(new CavesGame({ board })).save());
  const board = hall('M_', '=|=');
  const hint = hintOn(board);
  expectSafeWin(board, hint.plan);
  expect(hintOn(board.with(5, board[5].replaceAll('.', '?')))).toEqual(hint);
});
