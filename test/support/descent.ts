import { Session } from '../../src/core/session.js';
import { CarefulPlayer } from '../../src/expedition/careful/player.js';
import { Expedition } from '../../src/expedition/index.js';

/** A descent by the first rules, as a stored one is played. */
export const firstRules = (options, mod?) => new Expedition(Expedition.start(options, mod).setup, mod, 1);

/** The save of a descent by the first rules that has not begun. */
export const firstRulesSave = (options) => new Session(firstRules(options)).save();

/** Opens a descent by the first rules in a new tab. */
export async function visitFirstRules(visit, options, context?) {
  const tab = await visit('#/', context);
  await tab.drop({ 'first.save': firstRulesSave(options) });
  await tab.shows('muster');
  return tab;
}

/** The moves of a careful descent, to its end or up to `most` (a count, or a test of a turn), with the views before and after it. */
export function carefulDescent(options, most = Infinity, start = Expedition.start) {
  const [game, player, turns] = [start(options), new CarefulPlayer(), []];
  const isDone = () => (typeof most === 'number' ? turns.length >= most : turns.length > 0 && most(turns.at(-1)));
  for (let before = game.observe(); game.legalMoves().length > 0 && !isDone(); before = game.observe()) {
    const move = player.next(before);
    const { events } = game.play(move);
    turns.push({ move, before, after: game.observe(), events, fought: events.some(({ type }) => type === 'battle') });
  }
  return turns;
}

const KEYS = { left: 'W', right: 'E', enter: 'N', leave: 'S', pass: 'p', fight: 'f', detour: 'd' };

/** The keys that make a move in the browser, apart by spaces. */
export function keysOf(move) {
  const [word, ...numbers] = move.split(' ');
  if (word === 'follow') return `${[...numbers[0]].join(' ')} f`;
  return numbers.join(' ') || (KEYS[word] ?? `${word[0].toLowerCase()} ${word[1]}`);
}
