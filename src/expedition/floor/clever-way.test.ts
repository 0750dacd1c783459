import { expect, test } from 'vitest';
import { placesOf } from '../../games/caves/rules/directions.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { cleverWay } from './clever-way.js';
import { fewestSteps } from './crossing.js';
import { FLOOR_RULES } from './terrain.js';

const floorOf = (rows) =>
  [...rows.split('/'), ...Array(6).fill('')]
    .slice(0, 6)
    .map((row) => row.padEnd(7, '='))
    .concat('======$');

/** Finds the fewest moves to the chest with the real classes, by breadth-first search. */
function fewestByTheRules(board) {
  const game = new CavesGame({ board }, FLOOR_RULES);
  const ways = new Map([[game.key(), []]]);
  for (const moves of ways.values()) {
    for (const move of moves) game.play(move);
    if (!game.observe().terrain.join().includes('C')) return moves.length;
    for (const move of game.legalMoves()) {
      const isSafe = !game.play(move).events.some(({ type }) => type === 'fell');
      if (isSafe && !ways.has(game.key())) ways.set(game.key(), [...moves, move]);
      game.takeBack();
    }
    for (const _ of moves) game.takeBack();
  }
  return undefined;
}

test.each([
  ['a boulder fills a pit', 'A@.OC/M===='],
  ['a boulder is stuck behind a helper', 'A@MOC'],
  ['a helper holds the gate', 'A.|C/M_=='],
  ['she cannot hold the gate herself', 'A_|C'],
  ['a boulder holds the gate', 'A@_=/..|C'],
  ['a helper jumps to dig from behind', 'A#C=/.#1=/M1=='],
  ['a helper changes places with her', 'A1M=/====/1.C='],
  ['the Filler and the Miner take turns', 'AO#C/FM.='],
])('the packed rules agree with the classes when %s', (_, rows) => {
  const board = floorOf(rows);
  const view = new CavesGame({ board }, FLOOR_RULES).observe();
  expect(cleverWay(view, placesOf(board, 'C')[0])?.length).toBe(fewestByTheRules(board));
});

test('the same visits are walked with the trick, and never in more steps than the player took', () => {
  const board = ['A@OC$', '.....'].map((row) => row.padEnd(7, '=')).concat(Array(5).fill('======='));
  const visits = [...placesOf(board, 'C'), ...placesOf(board, '$')];
  expect([fewestSteps({ board, visits, steps: 20 }), fewestSteps({ board, visits, steps: 3 })]).toEqual([4, 3]);
});
