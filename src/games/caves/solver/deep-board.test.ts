import { expect, test } from 'vitest';
import { SEED, STRESS } from '../../../../test/support/sample.js';
import { Dice } from '../../../core/dice.js';
import { CavesGame } from '../rules/game.js';
import { DeepBoard, EFFECTS, fitsDeepBoard, MOVES, REFUSED, WIN } from './deep-board.js';
import { playIfSafe } from './search.js';

test('the packed rules allow the same moves as the classes, and reach the same positions', () => {
  const dice = Dice.fromSeed(SEED);
  const effects = new Set();
  for (let count = 0; count < (STRESS ? 3000 : 80); count++) {
    const always = dice.pick(['AMF$11@@_|', 'AM$@@@@@', 'AF$11_|', 'AMF$@__||']);
    const [height, width] = dice.pick([
      [3, 4],
      [4, 5],
      [7, 9],
    ]);
    const clutter = Array.from({ length: height * width - always.length }, () => dice.pick([...'......#O*=']));
    const rows = dice
      .shuffle([...always, ...clutter])
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'));
    const [game, packed] = [new CavesGame({ board: rows }), new DeepBoard(rows)];
    let position = packed.start;
    for (let turn = 0; turn < 150 && game.board.status === 'playing'; turn++) {
      const move = dice.between(0, MOVES.length - 1);
      const next = { ...position };
      const effect = packed.step(position, move, next);
      const isMade = playIfSafe(game, MOVES[move]) !== undefined;
      if (effect !== REFUSED) position = next;
      effects.add(EFFECTS[effect]);
      const { board, terrain, status } = game.observe();
      const { team, boulders } = new DeepBoard(board, terrain).start;
      expect([effect !== REFUSED, effect === WIN, position.team, position.boulders], `${rows} ${turn}`).toEqual([
        isMade,
        status === 'won',
        team,
        boulders,
      ]);
    }
  }
  expect(effects).toEqual(new Set(EFFECTS));
});

test.each([
  ['.', 63],
  ['@', 5],
  ['#', 31],
])('a board fits with as many of %s as the packed numbers can hold', (sign, most) => {
  expect([most, most + 1].map((count) => fitsDeepBoard([sign.repeat(count)]))).toEqual([true, false]);
});
