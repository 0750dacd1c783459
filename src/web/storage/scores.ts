import type { ScoreStorage } from '../../puzzle/play/scorekeeper.js';
import { localKeys, readLocal, writeLocal } from '../ui/local.js';
import { today } from '../ui/query.js';
import { recordBook } from './records.js';
import { keepWins } from './wins.js';

// localStorage is written at once, so a win is kept even if the tab closes at the winning move.
const PREFIX = 'underhall/unsettled/';

export const scores: ScoreStorage = {
  records: recordBook,
  keepWin: (win) => keepWins([win]),
  today,
  unsettled: {
    names: () => localKeys(PREFIX).map((key) => key.slice(PREFIX.length)),
    get: (name) => readLocal(PREFIX + name),
    set: (name, text) => writeLocal(PREFIX + name, text),
    remove: (name) => writeLocal(PREFIX + name, undefined),
  },
};
