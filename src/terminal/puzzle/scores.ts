import { loadCoach, PUZZLE_NAMES } from '../../catalog.js';
import { Scorekeeper, type ScoreStorage } from '../../puzzle/play/scorekeeper.js';
import { today } from '../io/flags.js';
import { recordFile } from '../saves/record-file.js';
import { TextFolder, winsFolder } from '../saves/text-folder.js';

export const scores: ScoreStorage = {
  records: recordFile,
  unsettled: new TextFolder('unsettled'),
  keepWin: (win) => winsFolder.add(win),
  today,
};

/** Scores any wins that were left unscored. A command calls this before it shows or exports the records. */
export async function settleScores(): Promise<void> {
  for (const name of PUZZLE_NAMES) {
    await new Scorekeeper(name, scores).settleEarlierWins(async (save) => (await loadCoach(name)).review(save));
  }
}
