// The keys that both puzzles have on the full screen.
import type { Keys } from './layout.js';

export const QUIT_KEYS = ['q', 'ctrl-c', 'ctrl-d'];
export const ALWAYS: Keys = [
  ['?', 'help'],
  ['q', 'quit'],
];
export const PLAYING: Keys = [
  ['u', 'undo'],
  ['r', 'redo'],
  ['h', 'hint'],
  ['s', 'start over'],
  ['n', 'new'],
  ['l', 'levels'],
];
export const BOARDS: Keys = [['b', 'boards']];
export const RARER: Keys = [
  ['v', 'review your moves'],
  ['w', 'the whole solution'],
  ['t', 'try afresh, with no hints against you'],
  ['q', 'quit; every move is saved'],
];
export const OVER: Keys = [
  ['v', 'review'],
  ['n', 'next'],
  ['l', 'levels'],
  ['u', 'undo'],
  ['t', 'try afresh'],
];

/** Whether a member may have it. A mod's member whose letter is a command is chosen with Tab. */
export function isFreeKey(key: string): boolean {
  return ![...PLAYING, ...BOARDS, ...RARER].some(([taken]) => taken === key);
}
