import type { ScoreStorage } from '../../puzzle/play/scorekeeper.js';
import { today } from '../ui/query.js';
import { recordBook } from './records.js';

// localStorage is written at once, so a win is kept even if the tab closes at the winning move.
const PREFIX = 'underhall/unsettled/';

/** Where storage is full or forbidden, saving the game tells the player. */
export function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export const scores: ScoreStorage = {
  records: recordBook,
  today,
  unsettled: {
    names: () =>
      (quietly(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
        key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
      ),
    get: (name) => quietly(() => localStorage.getItem(PREFIX + name)) ?? undefined,
    set: (name, text) => quietly(() => localStorage.setItem(PREFIX + name, text)),
    remove: (name) => quietly(() => localStorage.removeItem(PREFIX + name)),
  },
};
