import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadCoach, PUZZLE_NAMES } from '../../catalog.js';
import { Scorekeeper, type ScoreStorage } from '../../puzzle/play/scorekeeper.js';
import { causeOf } from '../io/files.js';
import { today } from '../io/flags.js';
import { writeWhole } from '../io/replace.js';
import { home } from '../saves/home.js';
import { recordFile } from '../saves/record-file.js';

const folder = join(home, 'unsettled');
const ENDING = '.txt';
const pathOf = (name: string): string => join(folder, name + ENDING);

/** The records are in the same data folder, and writing them tells the player of any trouble with it. */
function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    causeOf(error);
    return undefined;
  }
}

export const scores: ScoreStorage = {
  records: recordFile,
  today,
  unsettled: {
    names: () =>
      (quietly(() => readdirSync(folder)) ?? []).flatMap((file) =>
        file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : [],
      ),
    get: (name) => quietly(() => readFileSync(pathOf(name), 'utf8')),
    set: (name, text) =>
      quietly(() => {
        mkdirSync(folder, { recursive: true });
        writeWhole(pathOf(name), text);
      }),
    remove: (name) => quietly(() => rmSync(pathOf(name))),
  },
};

/** For a command that is about to show or export the records. */
export async function settleScores(): Promise<void> {
  for (const name of PUZZLE_NAMES) {
    await new Scorekeeper(name, scores).settleEarlierWins(async (save) => (await loadCoach(name)).review(save));
  }
}
