// A review that reuses its searches, judges a game as it is played, and keeps to one budget.

import { expect, test, vi } from 'vitest';
import { Dice } from '../src/core/dice.js';
import { Session } from '../src/core/session.js';
import { cavesDefinition } from '../src/games/caves/definition.js';
import { gradedSetup } from '../src/games/caves/graded.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { tunnelDefinition } from '../src/games/tunnel/definition.js';
import { MineTunnel } from '../src/games/tunnel/rules/mine-tunnel.js';
import { Coach } from '../src/puzzle/coach/coach.js';
import { guessAfter, outlook, testByPlay } from '../src/puzzle/coach/outlook.js';
import { Reviewer } from '../src/puzzle/coach/reviewer.js';
import { describeReview } from '../src/puzzle/coach/wording.js';
import { PuzzleController } from '../src/puzzle/play/controller.js';
import { FULL_BUDGET } from '../src/puzzle/solver.js';
import { memoryScores } from './support/scores.js';

const SEEDS = ['1', '2', '3', '4', '5', '6'];
const CLASSIC = ['classic Caves', cavesDefinition, (seed) => CavesGame.random({ seed, preset: 'easy' })];
const DEEP = ['Deep Caves', cavesDefinition, (seed) => new CavesGame(gradedSetup(seed, 2))];
const TUNNEL = ['Tunnel', tunnelDefinition, (seed) => MineTunnel.random({ seed, preset: 'deep' })];

/** Yields after each action of a player who often strays from the best plan. */
function* straying({ solver }, session, seed, undoes) {
  const dice = Dice.fromSeed(seed, 'straying');
  for (let turn = 0; turn < 30 && session.observe().status === 'playing'; turn++) {
    const roll = dice.between(1, 10);
    const best = roll > 4 && solver.solve(session.observe(), { steps: FULL_BUDGET }).plan?.[0];
    if (undoes && roll <= 2) session.replay(dice.pick(['undo', 'undo', 'redo', 'restart', 'hint']));
    else session.play(best || dice.pick(session.game.legalMoves()));
    if (session.observe().status === 'lost') session.undo();
    yield session;
  }
}

/** Counts the steps of every search. */
function metered(definition) {
  const meter = { searches: 0, steps: 0 };
  const solve = (view, budget, start) => {
    meter.searches++;
    const onSpent = (steps) => {
      meter.steps += steps;
      budget.onSpent(steps);
    };
    return definition.solver.solve(view, { ...budget, onSpent }, start);
  };
  return { meter, reviewer: new Reviewer({ ...definition, solver: { ...definition.solver, solve } }) };
}

test.each([CLASSIC, DEEP, TUNNEL])(
  '%s scores the same, judged as it is played or all at once',
  (_, definition, open) => {
    for (const seed of SEEDS) {
      const session = new Session(open(seed));
      const coach = new Coach(definition);
      for (const now of straying(definition, session, seed, true)) coach.prepare(now.save());
      expect(coach.review(session.save())).toEqual(new Coach(definition).review(session.save()));
    }
  },
);

test.each([CLASSIC, DEEP, TUNNEL])('in %s a move wastes what two fresh searches say it does', (_, definition, open) => {
  const { solver } = definition;
  let compared = 0;
  for (const seed of SEEDS) {
    const session = new Session(open(seed));
    for (const _ of straying(definition, session, seed, false));
    const { turns } = new Coach(definition).review(session.save());
    const game = open(seed);
    const toGo = () => solver.solve(game.observe(), { steps: FULL_BUDGET }).plan?.length;
    for (const { move, wasted } of turns) {
      const before = toGo();
      const { surprise } = solver.twistOf(game.play(move).events);
      const after = game.observe().status === 'won' ? 0 : toGo();
      if (surprise || before === undefined || after === undefined) break;
      expect(wasted).toBe(Math.max(0, after + 1 - before));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(50);
});

test('the quick test of a plan agrees with playing it', () => {
  const { solver } = cavesDefinition;
  const answers = new Set();
  for (const seed of SEEDS) {
    const session = new Session(CavesGame.random({ seed }));
    for (const now of straying(cavesDefinition, session, seed, false)) {
      const view = now.observe();
      if (view.status !== 'playing') break;
      const { plan = [] } = solver.solve(view, { steps: 0 });
      const others = now.game.legalMoves().flatMap((move) => guessAfter(solver, outlook(plan, 0), move).plans);
      for (const each of [plan, [...plan, 'AN'], plan.toReversed(), ...others]) {
        const wins = testByPlay(solver, view)(each);
        expect(solver.quickTest(view)(each), `${view.board.join('/')} ${each}`).toBe(wins);
        answers.add(wins);
      }
    }
  }
  expect(answers.size).toBe(2);
});

test('a plan that needs a helper who has since fallen is no win', () => {
  // The packed board keeps an absent helper just north of its first cave.
  const game = new CavesGame({ board: ['..MO', '#.==', 'A#$='] });
  game.play('ME');
  const wins = cavesDefinition.solver.quickTest(game.observe());
  expect(wins(['MS', 'ME', 'MS', 'MS', 'MN', 'AE', 'AE'])).toBe(false);
});

test('the winning move of a game that was followed needs no search, and another game starts afresh', () => {
  const { meter, reviewer } = metered(cavesDefinition);
  const session = new Session(new CavesGame({ board: ['A..$', '....'] }));
  for (const move of ['AS', 'AE', 'AN', 'AE']) session.play(move);
  reviewer.prepare(session.save());
  const { searches } = meter;
  session.play('AE');
  expect(reviewer.review(session.save())).toMatchObject({ wasted: 2, stars: 2, par: { moves: 3, proven: true } });
  expect(meter.searches).toBe(searches);

  const other = new Session(new CavesGame({ board: ['A$'] }));
  other.play('AE');
  expect(reviewer.review(other.save())).toMatchObject({ wasted: 0, stars: 3, par: { moves: 1, proven: true } });
});

test('where nothing is hidden, the first search gives par, even if it is not proven', () => {
  const solve = () => ({ status: 'best-known', plan: ['AE', 'AE', 'AE'], lowerBound: 1 });
  const solveSetup = vi.fn(solve);
  const session = new Session(new CavesGame({ board: ['A..$'], charted: true }));
  session.play('AE');
  const reviewer = new Reviewer({ ...cavesDefinition, solver: { ...cavesDefinition.solver, solve, solveSetup } });
  expect(reviewer.review(session.save()).par).toEqual({ moves: 3, proven: false });
  expect(solveSetup).not.toHaveBeenCalled();
});

test('a long walk on a large board costs less than one full search, and tells its progress', () => {
  const { meter, reviewer } = metered(cavesDefinition);
  const session = new Session(CavesGame.random({ seed: '1', size: { rows: 40, columns: 40 }, charted: true }));
  const dice = Dice.fromSeed('walk');
  while (session.moves.length < 150) {
    const { events } = session.play(dice.pick(session.game.legalMoves()));
    if (cavesDefinition.solver.twistOf(events).unsafe) session.undo();
  }
  const shares = [...reviewer.reviewInSteps(session.save())];
  expect(shares).toEqual(session.moves.map((_, index) => (index + 1) / 150));
  expect(meter.steps).toBeLessThan(FULL_BUDGET);
  const { wasted, proven } = reviewer.review(session.save());
  expect(wasted).toBeGreaterThan(100);
  expect(proven).toBe(false);
});

test('when searches prove little, no move is blamed for more than it wasted', () => {
  const { solver } = cavesDefinition;
  const solve = (view, _, start) => solver.solve(view, { steps: 0 }, start);
  const found = { unproven: 0, blamed: 0 };
  for (const seed of SEEDS) {
    const session = new Session(CavesGame.random({ seed, charted: true }));
    for (const _ of straying(cavesDefinition, session, seed, false));
    const truth = new Coach(cavesDefinition).review(session.save());
    const hurried = new Coach({ ...cavesDefinition, solver: { ...solver, solve } }).review(session.save());
    for (const [index, { wasted }] of hurried.turns.entries())
      expect(wasted, `seed ${seed}, move ${index + 1}`).toBeLessThanOrEqual(truth.turns[index].wasted);
    expect(hurried.wasted).toBeLessThanOrEqual(truth.wasted);
    found.unproven += Number(!hurried.proven);
    found.blamed += hurried.wasted;
  }
  expect(found.unproven).toBeGreaterThan(0);
  expect(found.blamed).toBeGreaterThan(0);
});

test('a run of moves counts as waste even when none of its moves can be blamed', () => {
  const { solver } = cavesDefinition;
  const solve = (view) => ({ status: 'best-known', plan: solver.solve(view, {}).plan, lowerBound: 1 });
  const reviewOf = (moves) => {
    const session = new Session(new CavesGame({ board: ['A........$', '..........'] }));
    for (const move of moves) session.play(`A${move}`);
    return new Coach({ ...cavesDefinition, solver: { ...solver, solve } }).review(session.save());
  };
  expect(reviewOf('SENW')).toMatchObject({ wasted: 4, proven: false, lessons: [] });
  const win = reviewOf('SENESENESENEEEE');
  expect(win).toMatchObject({ status: 'won', wasted: 6, stars: 1, lessons: [] });
  expect(win.turns[0].remark).toBe('Adventurer south could not be judged.');
  expect(describeReview(win).at(-1)).toBe('No single move can be blamed for 6 of the waste.');
});

/** This coach's usual searches find a plan that is two moves too long, and prove nothing. */
function weakCoach({ provesInTheEnd }) {
  const { solver } = cavesDefinition;
  const weaken = (solution, { steps }) =>
    provesInTheEnd && steps > FULL_BUDGET
      ? solution
      : { status: 'best-known', plan: ['AS', 'AN', ...solution.plan], lowerBound: 1 };
  const solve = (view, budget) => weaken(solver.solve(view, {}), budget);
  const solveSetup = (setup, budget) => weaken(solver.solveSetup(setup, {}), budget);
  return new Coach({ ...cavesDefinition, solver: { ...solver, solve, solveSetup } });
}

function saveOf(board, moves) {
  const session = new Session(new CavesGame({ board }));
  for (const move of moves) expect(session.play(`A${move}`).ok).toBe(true);
  return session.save();
}

test.each([
  ['a best game', 'A....$', 'EEEEE', { stars: 3, wasted: 0 }],
  ['a game with a detour', 'A....$', 'SEEEEEN', { stars: 2, wasted: 2 }],
  ['a best game with a discovery', 'A..?.$', 'EEEEE', { stars: 3, wasted: 0 }],
  ['a game with a detour before a discovery', 'A..?.$', 'SENEEEE', { stars: 2, wasted: 2 }],
])('%s gets its stars from a longer search, and never the third without a proof', (_, row, moves, truth) => {
  const save = saveOf([row, '......', '......'], moves);
  expect(new Coach(cavesDefinition).review(save)).toMatchObject(truth);
  expect(weakCoach({ provesInTheEnd: true }).review(save)).toMatchObject({ ...truth, proven: true });
  expect(weakCoach({ provesInTheEnd: false }).review(save)).toMatchObject({ stars: 2, proven: false });
});

test('a score says when only a proof is missing for the third star', () => {
  const review = weakCoach({ provesInTheEnd: false }).review(saveOf(['A..$', '....'], 'EEE'));
  expect(describeReview(review)[0]).toContain('2 stars of 3. The third star needs a proof');
});

test('a best game on a board that the usual search gives up on gets three stars', () => {
  const board =
    '....@....=/...#A#..../..#@@.#.../#..@.M.@=./....@...../OOOOOOOOOO/...#.#..../......#=../.........#/..@.#..$..'.split(
      '/',
    );
  const session = new Session(new CavesGame({ board }));
  expect(new Coach(cavesDefinition).solve(session.save()).status).toBe('best-known');
  for (const move of cavesDefinition.solver.solveSetup({ board }, {}).plan) session.play(move);
  const review = new Coach(cavesDefinition).review(session.save());
  expect(review).toMatchObject({ stars: 3, proven: true, par: { moves: 14, proven: true } });
});

test('a game whose stars are settled early is still judged exactly to its end', () => {
  const { solver } = cavesDefinition;
  // Each search claims to be costly, as on a hard board.
  const solve = (view, budget, start) => {
    budget.onSpent(FULL_BUDGET / 10);
    return budget.steps > 0 ? solver.solve(view, {}, start) : { status: 'unknown', lowerBound: 0 };
  };
  const session = new Session(new CavesGame({ board: ['A.#..$', '..#...', '..M...', '......', '......'] }));
  for (const move of 'AS AS AS AS AE AW AN AE AN AW AN AN ME MS MS'.split(' ')) session.play(move);
  const review = new Coach({ ...cavesDefinition, solver: { ...solver, solve } }).review(session.save());
  expect(review).toEqual(new Coach(cavesDefinition).review(session.save()));
  expect(review.wasted).toBeGreaterThan(10);
  expect(review.proven).toBe(true);
});

test.each([
  ["a player's game is", memoryScores(), 2],
  ["a bot's game is not", undefined, 0],
])('%s followed move by move', (_, scores, saves) => {
  const followed = [];
  const coach = Object.assign(new Coach(cavesDefinition), { follow: (save) => followed.push(save()) });
  const session = new Session(new CavesGame({ board: ['A...$'] }));
  const controller = new PuzzleController(cavesDefinition, session, coach, { scores });
  controller.press('AE', false);
  controller.press('AE', false);
  expect(new Set(followed).size).toBe(saves);
});
