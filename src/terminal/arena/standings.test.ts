import { expect, test } from 'vitest';
import { Dice } from '../../core/dice.js';
import { MEASURES, standingsOf } from './standings.js';
import { signTest, wilsonInterval } from './statistics.js';

test('the statistics match worked values', () => {
  expect(wilsonInterval(81 / 263, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(signTest(8, 2)).toBeCloseTo(112 / 1024, 10);
  expect(signTest(0, 0)).toBe(1);
  expect(signTest(5100, 4900)).toBeCloseTo(0.0466, 3);
});

test('a lead that is enough between two bots is not enough among three', () => {
  const entrant = (won) => ({ bot: '', results: [...'abcdefg'].map((puzzle, game) => ({ won, puzzle, game })) });
  const lead = (...wins) => standingsOf(wins.map(entrant), MEASURES.caves)[0].versus[0].wins;
  expect(lead(true, false)).toMatchObject({ better: 7, worse: 0, significant: true });
  expect(lead(true, false, false)).toMatchObject({ better: 7, worse: 0, significant: false });
});

test('bots are compared on the games that both have finished', () => {
  const entrant = (won, games) => ({ bot: '', results: games.map((game) => ({ won, game, puzzle: `${game}` })) });
  const rows = standingsOf([entrant(true, [3, 1, 2]), entrant(false, [2, 4]), entrant(false, [])], MEASURES.knights);
  expect(rows[0].versus.map(({ wins }) => wins.better)).toEqual([1, 0]);
  expect(rows[2]).toMatchObject({ games: 0, interval: [0, 1], score: null });
});

const RUNS = 1000;

/** Each setup says which puzzle a game gets. */
const SETUPS = {
  'a new puzzle in every game': (game) => game,
  'one level': () => 0,
  'a set of 10 boards': (game) => game % 10,
  'a set of 40 boards': (game) => game % 40,
  '16 tunnels drawn by chance': (_game, dice) => dice.between(1, 16),
  '104 graded puzzles drawn by chance': (_game, dice) => dice.between(1, 104),
  'one puzzle in half the games': (game) => (game % 2) * game,
};

/**
 * Plays runs of 100 games between two made-up bots, and returns the share of runs that called them different and the
 * share whose first interval held the truth. A bot repeats what it did on a puzzle, unless it `forgets`.
 */
function simulate(puzzleOf, { forgets = false, edge = 0 }) {
  const dice = Dice.fromSeed('arena');
  let [different, covered] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const puzzles = Array.from({ length: 100 }, (_, game) => String(puzzleOf(game, dice)));
    const skill = dice.between(10, 90);
    const entrant = (percent) => {
      const memory = new Map();
      const results = puzzles.map((puzzle, game) => {
        if (forgets || !memory.has(puzzle)) memory.set(puzzle, dice.between(0, 9999));
        // The roll's last two digits decide the win, and its first two are the moves wasted.
        const roll = memory.get(puzzle);
        const won = roll % 100 < percent;
        return { won, measure: won ? Math.floor(roll / 100) : undefined, puzzle, game };
      });
      return { bot: '', results };
    };
    const [{ interval, versus }] = standingsOf([entrant(skill), entrant(skill + edge)], MEASURES.caves);
    if (versus[0].wins.significant || versus[0].wasted.significant) different++;
    if (interval[0] <= skill / 100 && skill / 100 <= interval[1]) covered++;
  }
  return { different: different / RUNS, covered: covered / RUNS };
}

test.each(Object.keys(SETUPS))('with %s, equal bots are seldom called different, and intervals cover', (name) => {
  for (const forgets of [false, true]) {
    const { different, covered } = simulate(SETUPS[name], { forgets });
    expect(different).toBeLessThanOrEqual(0.05);
    // A true 95% falls below 93% in fewer than 3 of 1,000 such simulations.
    expect(covered).toBeGreaterThanOrEqual(0.93);
  }
});

test('the tests and intervals are not merely timid', () => {
  const { different, covered } = simulate(SETUPS['a new puzzle in every game'], {});
  expect(different).toBeGreaterThan(0.015);
  expect(covered).toBeLessThan(0.97);
  expect(simulate(SETUPS['a set of 40 boards'], { edge: 50 }).different).toBeGreaterThan(0.7);
});
