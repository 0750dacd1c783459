import { expect, test } from 'vitest';
import { STRESS } from '../../../test/support/sample.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { solveCaves } from '../../games/caves/solver/solve.js';
import { FLOOR_RULES } from '../floor/terrain.js';
import { generateFloor } from './first-floors.js';

const SEEDS = Array.from({ length: STRESS ? 4000 : 40 }, (_, seed) => String(seed));

/** The floor as plain Caves, for a solver that shares no code with the generator. Gates and boulders are walls. */
function solved(rows, lairsAs) {
  const plain = (sign) =>
    'XYZ'.includes(sign)
      ? lairsAs
      : 'C~1'.includes(sign)
        ? '*'
        : '!_'.includes(sign)
          ? '.'
          : '@|'.includes(sign)
            ? '='
            : sign;
  return solveCaves(rows.map((row) => row.replace(/./g, plain)));
}

test.each([1, 2, 3, 4, 5])(
  'floor %i has all its parts, a way round the lairs, and a way through that is six steps shorter',
  (floor) => {
    for (const seed of SEEDS) {
      const rows = generateFloor(seed, floor);
      expect([...rows.join('').replace(/[^XYZC~!$AMF]/g, '')].sort().join(''), seed).toBe('!!$ACFMXYZ~');
      const [round, through] = [solved(rows, '='), solved(rows, '*')];
      expect(round.plan.length - through.plan.length, seed).toBeGreaterThanOrEqual(6);

      const game = new CavesGame({ board: rows }, FLOOR_RULES);
      const events = round.plan.flatMap((move) => game.play(move).events);
      expect(game.observe().status, seed).toBe('won');
      expect(
        events.filter(({ text }) => text === 'enters the lair'),
        seed,
      ).toEqual([]);
    }
  },
);

test('lower floors bring boulders, a gate, twins and hidden teleports', () => {
  const extras = [1, 2, 3, 4, 5].map((floor) =>
    [
      ...new Set(
        generateFloor('oak', floor)
          .join('')
          .replace(/[^@|1?]/g, ''),
      ),
    ]
      .sort()
      .join(''),
  );
  expect(extras).toEqual(['', '@', '|', '1?', '1?|']);
});
