import { inFile, problemIn } from '../../core/errors.js';
import { decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { CAVES, CavesGame } from '../../games/caves/rules/game.js';
import type { CavesSetup } from '../../games/caves/rules/setup.js';
import { fewWarnings, openBoardFile, setNameOf, setupInSet } from '../../games/caves/set.js';
import { firstUnwonBoard, progressIn } from '../../puzzle/sets.js';
import { records } from '../storage/records.js';
import { showDialog } from '../ui/dialog.js';
import { Problems } from '../ui/fault.js';
import { notify } from '../ui/notices.js';
import { problemsOf, readUpload } from '../ui/transfer.js';
import { rules } from './board/rules.js';

export type OnFiles = (files: readonly File[]) => void;

/** If the setup belongs to a set of boards, this returns the setup of the set's first board that is not yet won. */
export function resumeSet(setup: CavesSetup): CavesSetup {
  const { set, seed } = setup;
  if (!set || rules.name) return setup;
  return setupInSet({ ...set, number: firstUnwonBoard(progressIn(CAVES.name, set, records.value)) }, seed);
}

export async function playBoardFile(files: readonly File[], enter: (game: CavesGame) => Promise<void>): Promise<void> {
  const [file] = files;
  if (!file) return;
  try {
    const notes = files.length > 1 ? [`One file is played at a time: this is ${file.name}.`] : [];
    const options = { name: setNameOf(file.name), mod: rules };
    const bytes = await readUpload(file, MAX_FILE_BYTES);
    const { setup, warnings } = inFile(file.name, () => openBoardFile(decodeText(bytes), options));
    await enter(new CavesGame(resumeSet(setup), rules));
    notes.push(...fewWarnings(warnings).map((warning) => problemIn(file.name, warning)));
    if (notes.length > 0) notify(notes.join(' '), { thisScreen: true });
  } catch (error) {
    showDialog("This file can't be played", <Problems problems={problemsOf(error)} />);
  }
}
