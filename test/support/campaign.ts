// What the campaign's tests share.
import { Campaign, CSVGameData } from '../../src/games/knights/index.js';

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
