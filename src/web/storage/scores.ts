import type { ScoreStorage } from '../../puzzle/play/scorekeeper.js';
import { localKeys, readLocal, writeLocal } from '../ui/local.js';
import { today } from '../ui/query.js';
import { recordBook } from './records.js';
import { keepWins } from './wins.js';

// Wins that have no score yet go to localStorage. It writes immediately, so closing the tab can't lose a win.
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
