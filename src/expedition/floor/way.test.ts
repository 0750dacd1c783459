import { expect, test } from 'vitest';
import { placesOf } from '../../games/caves/rules/directions.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { generateFloor } from '../edition/first-floors.js';
import { FLOOR_RULES } from './terrain.js';
import { wayFor, wayToOil } from './way.js';

function way(rows, row, column, chosen = 'A') {
  const view = new CavesGame({ board: rows.split('/') }, FLOOR_RULES).observe();
  const moves = wayFor(view, chosen, { row, column });
  return moves.code ?? moves.join(' ');
}

test.each([
  ['the Miner digs, and steps aside', 'A#$/=M=/=F=', 0, 2, 'MN MS AE AE'],
  ['she walks round if that is no longer', 'A#$/.../M=F', 0, 2, 'AS AE AE AN'],
  ['she goes round a spring that she was not sent to', 'A~$/.../M=F', 0, 2, 'AS AE AE AN'],
  ['she passes a spring if there is no other way', 'A~$/===/M=F', 0, 2, 'AE AE'],
  ['she passes a spring if the way round is far longer', 'A~$/.=./.=./.../M=F', 0, 2, 'AE AE'],
  ['she goes round the stair', 'A$X/.../M=F', 0, 2, 'AS AE AE AN'],
  ['she never passes the stair', 'A$X/===/M=F', 0, 2, 'no-way'],
  ['she never passes a lair', 'AX$/===/M=F', 0, 2, 'no-way'],
  ['rock is for the Miner, whoever is chosen', 'A=$/#.M/O.F', 1, 0, 'MW MW'],
  ['a pit is for the Filler', 'A=$/#.M/O.F', 2, 0, 'FW FW'],
  ['bedrock is for nobody', 'A=$/#.M/O.F', 0, 1, 'no-way'],
])('%s', (_, rows, row, column, moves) => {
  expect(way(rows, row, column)).toBe(moves);
});

test('a flask is for the chosen helper or else the nearest member, and a chest for her', () => {
  expect(way('AC$/.!M/==F', 1, 1)).toBe('MW');
  expect(way('AC$/!.M/==F', 1, 0, 'M')).toBe('MW MW');
  expect(way('AC$/!.M/==F', 0, 1, 'M')).toBe('AE');
});

test('the nearest member goes for oil', () => {
  const oilOn = (rows) => wayToOil(new CavesGame({ board: rows.split('/') }, FLOOR_RULES).observe());
  expect(oilOn('A.$/!.M/.!F')).toEqual(['AS']);
  expect(oilOn('A.$/..M/.!F')).toEqual(['FW']);
  expect(oilOn('A.$/..M/..F').code).toBe('no-way');
});

test.each([1, 2, 3, 4, 5])('on floor %i, the way to the stair leads there by the real rules', (floor) => {
  for (let seed = 0; seed < 40; seed++) {
    const board = generateFloor(String(seed), floor).map((row) => row.replaceAll('?', '.'));
    const game = new CavesGame({ board }, FLOOR_RULES);
    for (const move of wayFor(game.observe(), 'A', placesOf(board, '$')[0])) game.play(move);
    expect(game.observe().status, `${seed}`).toBe('won');
  }
});
