import { mergeRecords } from '../../src/core/storage/records.js';

/** A front end's storage of results, in memory. */
export function memoryScores(known = {}, today = '2027-01-01') {
  const texts = new Map();
  const wins = new Set();
  return {
    wins,
    keepWin: (win) => wins.add(win).has(win),
    records: { read: () => known, merge: (more) => (known = mergeRecords(known, more)) },
    unsettled: {
      names: () => [...texts.keys()],
      get: (name) => texts.get(name),
      set: (name, text) => texts.set(name, text),
      remove: (name) => texts.delete(name),
    },
    today: () => today,
  };
}
