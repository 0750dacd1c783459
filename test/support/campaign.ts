// What the campaign's tests share.

import { Campaign, CSVGameData } from '../../src/games/knights/index.js';
import { Dice } from '../../src/index.js';

export const BUILT_IN = CSVGameData.parse();
export const start = (seed = 'test', data = BUILT_IN, lord = undefined) => new Campaign(data, { seed, lord });
export const mob = (name, maxHp, armor = 10, hitModifier = 0, damageDie = 'D4') => ({
  name,
  maxHp,
  armor,
  hitModifier,
  damageDie,
});
export const knight = (...figures) => ({ ...mob(...figures), xp: 0 });
export const BLANK = mob('Blank', 0, 0, 0, null);
export const play = (game, ...moves) =>
  moves.flatMap((move) => {
    const outcome = game.play(move);
    if (!outcome.ok) throw new Error(`${move}: ${outcome.message}`);
    return outcome.events;
  });
export const setOut = (game, ...ids) =>
  play(game, ...ids.map((id) => `set active ${id}`), 'quest', ...ids.map(() => 'take 1'));
export const rest = (game, days) => play(game, ...Array(days).fill('rest'));
export const ofType = (events, type) => events.filter((event) => event.type === type);

/** Plays to the end by chance, though seldom resting or fleeing, and shows `watch` each command's events. */
export function wander(game, seed, watch = () => {}) {
  const dice = Dice.fromSeed(seed);
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    const move = dice.pick(moves);
    if (/^(rest|flee|remove)/.test(move) && dice.between(1, 5) > 1) continue;
    watch(play(game, move));
  }
}
