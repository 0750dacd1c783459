import { expect, test } from 'vitest';
import { firstRules } from '../../test/support/descent.js';
import { STRESS } from '../../test/support/sample.js';
import { Dice } from '../core/dice.js';
import { InputError } from '../core/errors.js';
import { Session } from '../core/session.js';
import { wayFor } from './floor/way.js';
import { describeEvents, Expedition } from './index.js';
import { cavesOf } from './rules/outlook.js';

const imagine = (game, seed) => Expedition.imagine(game.observe(), { seed });

/** Yields the moves of a hasty player, who walks to a random prize, lair or stair, and makes random choices. */
function* hastyMoves(game, dice) {
  for (let turn = 0; turn < 60 && game.legalMoves().length > 0; turn++) {
    const view = game.observe();
    const goals = (view.status === 'floor' ? view.terrain : []).flatMap((signs, row) =>
      [...signs].flatMap((sign, column) => ('XC~!$'.includes(sign) ? [{ row, column }] : [])),
    );
    const way = goals.length > 0 && wayFor(cavesOf(view), 'A', dice.pick(goals));
    for (const move of way?.length ? way : [dice.pick(game.legalMoves())])
      if (game.legalMoves().includes(move)) yield move;
  }
}

/** Each number picks a seed. Seed 17 covers a rare case: a step with no oil ends the game just before a battle. */
const DESCENTS = STRESS ? Array.from({ length: 30 }, (_, index) => index) : [0, 1, 17];

test.each([
  ['second', Expedition.start],
  ['first', firstRules],
])('by the %s rules, an imagined descent looks the same, and a move without chance does the same', (_, start) => {
  const statuses = new Set();
  for (const index of DESCENTS) {
    const seed = `imagine ${index}`;
    const [game, dice] = [start({ seed, lord: 1 + ((9 * index) % 10) }), Dice.fromSeed(seed)];
    let isNew = true;
    for (const move of hastyMoves(game, dice)) {
      const before = game.observe();
      const guess = (isNew || dice.between(1, STRESS ? 2 : 12) === 1) && imagine(game, 'mine');
      if (guess) expect([guess.observe(), guess.legalMoves()]).toEqual([before, game.legalMoves()]);
      game.play(move);
      isNew = game.observe().status !== before.status || !game.canTakeBack();
      if (!guess) continue;
      statuses.add(before.status);
      expect(describeEvents(guess.play(move).events, guess.observe())).toBeTypeOf('string');
      if (game.canTakeBack() && guess.canTakeBack()) expect(guess.observe()).toEqual(game.observe());
    }
    expect(imagine(game, 'mine').observe()).toEqual(game.observe());
  }
  expect([...statuses].sort()).toEqual(['choice', 'floor', 'muster', 'tunnel']);
});

test("rolls and later floors come from the bot's seed, and never from the real game", () => {
  const game = Expedition.start({ seed: 'secret' });
  for (const id of [1, 2, 3, 4]) game.play(`take ${id}`);
  const future = (from) => {
    const events = Array.from(hastyMoves(from, Dice.fromSeed('walk')), (move) => from.play(move));
    return JSON.stringify([events, from.observe()]);
  };
  const [mine, other] = ['mine', 'other'].map((seed) => imagine(game, seed));
  expect(JSON.stringify(mine.setup)).not.toContain('secret');
  // `other` looks like the real game but has other secrets, so the same seed must give the same future from both.
  const [again, fromOther] = [future(mine), future(imagine(other, 'mine'))];
  expect(fromOther).toBe(again);
  expect(new Set([again, future(other), future(game)]).size).toBe(3);
});

test('bad arguments are refused, and so is a Session', () => {
  const game = Expedition.start({ seed: 'oak' });
  const view = game.observe();
  for (const [given, options] of [
    [game, { seed: '' }],
    [{ ...view, rungRules: [] }, { seed: '' }],
    [view, 'oak'],
    [view, {}],
  ])
    expect(() => Expedition.imagine(given, options)).toThrow(InputError);
  expect(() => new Session(imagine(game, ''))).toThrow("can't be saved");
});
