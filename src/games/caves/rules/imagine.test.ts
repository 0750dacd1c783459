import { expect, test } from 'vitest';
import { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { Session } from '../../../core/session.js';
import { levelSetup } from '../levels.js';
import { Character } from './character.js';
import { CavesGame } from './game.js';
import { randomSetup } from './setup.js';

const sent = (game) => JSON.parse(JSON.stringify(game.observe()));
const teleportsIn = (game, view) => game.key().slice(0, view.board.join('').length).split('*').length - 1;

test('an imagined game shows the same observation and legal moves, all through random games', () => {
  const dice = Dice.fromSeed('imagine');
  const setups = [
    ...['a', 'b', 'c', 'd'].map((seed) => randomSetup({ seed, preset: 'easy' })),
    ...[4, 7, 12, 16, 24].map((level) => levelSetup(level, 'deep')),
    { board: ['A$', 'MO'] },
  ];
  for (const game of setups.map((setup) => new CavesGame(setup))) {
    for (let turn = 0; turn < 60; turn++) {
      const guess = CavesGame.imagine(sent(game), { seed: `${turn}`, teleports: 99 });
      expect([guess.observe(), guess.legalMoves()]).toEqual([game.observe(), game.legalMoves()]);
      if (game.legalMoves().length === 0) game.takeBack();
      else game.play(dice.pick(game.legalMoves()));
    }
  }
});

test.each([[['ME', 'AE']], [['AS']], [['ME']]])('a lost member and an ended game are imagined too: %j', (moves) => {
  const game = new CavesGame({ board: ['A$.', 'O..', 'MO.'] });
  for (const move of moves) expect(game.play(move).ok).toBe(true);
  expect(CavesGame.imagine(sent(game), { seed: '' }).observe()).toEqual(game.observe());
});

test("the secrets come from the bot's seed, and never from the real game", () => {
  const [one, other] = [
    { board: ['A.?..', 'M*..$'], seed: 'one' },
    { board: ['A....', 'M*.?$'], seed: 'other' },
  ].map((setup) => new CavesGame(setup));
  const future = (game, seed) => {
    const guess = CavesGame.imagine(game.observe(), { seed, teleports: 2 });
    return JSON.stringify([guess.key(), guess.play('ME')]);
  };
  const seeds = [...'abcdefgh'];
  expect(seeds.map((seed) => future(one, seed))).toEqual(seeds.map((seed) => future(other, seed)));
  expect(new Set(seeds.map((seed) => future(one, seed))).size).toBeGreaterThan(4);
});

test('a classic board gets its usual teleports, and a charted or deep board gets no more', () => {
  const count = (setup, options = {}) => {
    const view = new CavesGame(setup).observe();
    return teleportsIn(CavesGame.imagine(view, { seed: 'mine', ...options }), view);
  };
  expect([false, true].map((charted) => count(randomSetup({ seed: 'oak', charted })))).toEqual([10, 10]);
  expect(count(randomSetup({ seed: 'oak' }), { teleports: 0 })).toBe(0);
  expect(count({ board: ['A....', '=...$'] })).toBe(0);
});

test('undo goes back to the imagined position and no further', () => {
  const game = new CavesGame({ board: ['A#.$', '.M..'] });
  game.play('MN');
  const guess = CavesGame.imagine(game.observe(), { seed: '', teleports: 0 });
  guess.play('ME');
  expect(guess.observe().moves).toBe(2);
  guess.takeBack();
  guess.takeBack();
  expect(guess.observe()).toEqual(game.observe());
});

test("a mod's shown fields are kept, and its other state is not", () => {
  class Scout extends Character {
    name = 'Scout';
    letter = 'S';
    steps = 0;
    diary = { steps: 0 };
    move(direction) {
      this.diary.steps = ++this.steps;
      return super.move(direction);
    }
  }
  const mod = { name: 'scout', cast: { S: Scout } };
  const game = new CavesGame({ board: ['AS..$'] }, mod);
  game.play('SE');
  const [direct, throughJSON] = [game.observe(), sent(game)].map((view) => CavesGame.imagine(view, { seed: '' }, mod));
  expect([direct.observe(), direct.key()]).toEqual([game.observe(), throughJSON.key()]);
  expect(() => CavesGame.imagine(game.observe(), { seed: '' })).toThrow('same mod');
});

test('bad arguments are refused, and so is a Session', () => {
  const game = new CavesGame({ board: ['A.$'] });
  const view = game.observe();
  for (const [given, options] of [
    [game, { seed: '' }],
    [{ ...view, terrain: ['.'] }, { seed: '' }],
    [view, 'oak'],
    [view, {}],
    [view, { seed: '', teleports: -1 }],
  ])
    expect(() => CavesGame.imagine(given, options)).toThrow(InputError);
  expect(() => new Session(CavesGame.imagine(view, { seed: '' }))).toThrow("can't be saved");
});
