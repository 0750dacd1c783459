import { CarefulPlayer } from '../../src/expedition/careful/player.js';
import { Expedition } from '../../src/expedition/index.js';

/** The moves of a careful descent, to its end or up to `most`, with the views before and after it. */
export function carefulDescent(options, most = Infinity) {
  const [game, player, turns] = [Expedition.start(options), new CarefulPlayer(), []];
  for (let before = game.observe(); game.legalMoves().length > 0 && turns.length < most; before = game.observe()) {
    const move = player.next(before);
    const { events } = game.play(move);
    turns.push({ move, before, after: game.observe(), fought: events.some(({ type }) => type === 'battle') });
  }
  return turns;
}
