import { expect, test } from 'vitest';
import { STRESS } from '../../../test/support/sample.js';
import { placesOf } from '../../games/caves/rules/directions.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { solveCaves } from '../../games/caves/solver/solve.js';
import { cleverWay } from '../floor/clever-way.js';
import { FLOOR_RULES } from '../floor/terrain.js';
import { wayFor } from '../floor/way.js';
import { conditionsOn } from './ladder.js';
import { planFloor } from './second-floors.js';
import { VAULTS } from './vaults.js';

const SEEDS = Array.from({ length: STRESS ? 1000 : 12 }, (_, seed) => String(seed));
const gameOf = (board) => new CavesGame({ board }, FLOOR_RULES);
const above = (rest, { signs }) => `${signs.padEnd(48, rest)}$`.match(/.{7}/g);

/** The floor as plain Caves, with the treasure at `goal`. Only she crosses a twin, and nobody a gate or a boulder. */
function digging(board, goal, lairsAs = '=') {
  const plain = { $: '=', C: '*', '~': '*', 1: '*', '!': '.', _: '.', '@': '=', '|': '=', [goal]: '$' };
  return solveCaves(
    board.map((row) => row.replace(/./g, (sign) => ('XYZ'.includes(sign) ? lairsAs : (plain[sign] ?? sign)))),
  );
}

test('each vault takes its 6 to 10 moves whatever lies below it, and digging round takes 6 more', () => {
  for (const vault of VAULTS) {
    const [shut, open] = [above('=', vault), above('.', vault)];
    const [prize] = placesOf(shut, 'C');
    const game = gameOf(shut);
    const moves = cleverWay(game.observe(), prize);
    expect([6, 7, 8, 9, 10], vault.signs).toContain(vault.moves);
    expect(moves, vault.signs).toHaveLength(vault.moves);
    expect(moves.flatMap((move) => game.play(move).events).at(-1).text, vault.signs).toBe('opens the chest');
    expect(cleverWay(gameOf(open).observe(), prize, vault.moves - 1), vault.signs).toBeUndefined();
    expect(digging(open, 'C').lowerBound, vault.signs).toBeGreaterThanOrEqual(vault.moves + 6);
    expect(digging(shut, 'C').plan, vault.signs).toBeDefined();
    // The trick needs the thing that its kind names.
    const without = shut.map((row) => row.replace({ boulder: /@/, gate: /[|_]/g, twins: /1/g }[vault.kind], '='));
    expect(cleverWay(gameOf(without).observe(), prize, vault.moves), vault.signs).toBeUndefined();
  }
});

test.each([1, 2, 3, 4, 5])(
  'floor %i has all its parts, its trick, and a way round the lairs that is longer',
  (floor) => {
    for (const seed of SEEDS) {
      const { board, trick } = planFloor(seed, floor, conditionsOn(1));
      expect([...board.join('').replace(/[^XYZC~!$AMF?*]/g, '')].sort().join(''), seed).toBe('!$ACFMXYZ~');
      expect(planFloor(seed, floor, conditionsOn(5)).board, seed).toEqual(
        board.map((row) => row.replace(floor === 3 ? /[!~]/g : '!', '.')),
      );
      expect(digging(board, '$').plan.length - digging(board, '$', '*').plan.length, seed).toBeGreaterThanOrEqual(4);

      const game = gameOf(board);
      expect(wayFor(game.observe(), 'A', trick.at).length, seed).toBeGreaterThanOrEqual(trick.moves + 6);
      const moves = cleverWay(game.observe(), trick.at);
      expect(moves, seed).toHaveLength(trick.moves);
      // After the trick, `go` still finds the stair, even from behind a gate.
      for (const move of moves) game.play(move);
      for (const move of wayFor(game.observe(), 'A', placesOf(board, '$')[0])) game.play(move);
      expect(game.observe().status, seed).toBe('won');
    }
  },
);
