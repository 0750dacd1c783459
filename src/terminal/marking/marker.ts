import { isPuzzleName, type Mod, PUZZLE_NAMES, PUZZLES } from '../../catalog.js';
import { catchInputError, expected, InputError, inFile } from '../../core/errors.js';
import { runToEnd } from '../../core/jobs.js';
import { parseSave, type Save } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { type Backup, isBackup, parseBackup } from '../../core/storage/backup.js';
import { capitalize } from '../../core/text/format.js';
import { modOf, playedWith } from '../../mod-support/identity.js';
import { compareScores, type Review } from '../../puzzle/coach/review.js';
import { Reviewer } from '../../puzzle/coach/reviewer.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { winsIn } from '../../puzzle/wins.js';
import type { LoadedMod } from '../mod/load.js';
import { gamesOfBackup, hasSeveralGames, rowsOfBackup } from './backup-marks.js';
import type { GameMark, Mark } from './mark-sheet.js';

type Reviewed = Pick<GameMark, 'game' | 'puzzle' | 'fingerprint'> & { readonly review: Review };

/**
 * Reviews the best win in a save, or the whole game so far if there is no win. It yields its progress from 0 to 1. It
 * throws an `InputError` whose message begins with `file`.
 */
type ReviewJob = (file: string, save: string) => Generator<number, Reviewed>;

/** Loads the puzzles, with and without the mod, and returns a function that reviews a save of any of them. */
export async function loadReviewer(loaded?: LoadedMod): Promise<ReviewJob> {
  const load = (mod?: Mod): Promise<PuzzleDefinition<Puzzle>[]> =>
    Promise.all(PUZZLE_NAMES.map((name) => PUZZLES[name].load(mod)));
  const [plain, modded] = await Promise.all([load(), load(loaded?.mod)]);
  return function* (file, text) {
    try {
      const save = parseSave(text);
      const { game } = save;
      if (!isPuzzleName(game)) {
        const article = /^[aeiou]/.test(game) ? 'an' : 'a';
        throw new InputError(`this is ${article} ${capitalize(game)} save. Only Caves and Tunnel can be marked.`);
      }
      checkModForMarking(save, loaded);
      const definition = expected((modOf(save) ? modded : plain)[PUZZLE_NAMES.indexOf(game)]);
      const { setup } = Session.begin(definition.kind, save).game;
      const [first = text, ...others] = winsIn(definition.kind, text);
      let best = yield* new Reviewer(definition).reviewInSteps(first);
      for (const win of others) {
        const other = yield* new Reviewer(definition).reviewInSteps(win);
        if (compareScores(other, best) > 0) best = other;
      }
      return { game, puzzle: definition.title(setup), fingerprint: definition.fingerprint(setup), review: best };
    } catch (error) {
      // An error in the mod's code becomes an `InputError`, so that it does not stop the marking of other games.
      return inFile(file, () => {
        throw loaded && !(error instanceof InputError) ? loaded.blame(error) : error;
      });
    }
  };
}

/**
 * Throws `InputError` if the loaded mod's code differs from the code that the save was last played with. A player may
 * continue with an edited mod, but a review needs the same code. A save with no mod hash is matched by name alone.
 */
function checkModForMarking({ setup }: Save, loaded: LoadedMod | undefined): void {
  const { modFingerprint } = playedWith(setup);
  if (!loaded || !modFingerprint || modFingerprint === loaded.mod.fingerprint) return;
  throw new InputError(
    `this game was played with another mod than ${loaded.file.path}, or another version of it. Give --mod the file that it was played with, under any name.`,
  );
}

/** Grades each file, and yields its progress from 0 to 1. Every file gets a row, so that no student is left out. */
export async function* markFiles(
  files: readonly string[],
  read: (file: string) => string,
  reviewer: ReviewJob,
): AsyncGenerator<number, Mark[]> {
  const sheet: Mark[] = [];
  for (const [index, file] of files.entries()) {
    const marks: Mark[] = [];
    const addError = ({ problems }: InputError): void => void marks.push({ file, error: problems.join(' ') });
    const { games = [], backup } = catchInputError(() => contentsOf(file, read(file)), addError) ?? {};
    for (const [done, { name, save }] of games.entries()) {
      catchInputError(() => marks.push(markOf(file, runToEnd(reviewer(name, save)))), addError);
      yield (index + (done + 1) / games.length) / files.length;
    }
    for (const row of backup ? await rowsOfBackup(file, backup, marks) : marks) sheet.push(row);
  }
  return sheet;
}

function markOf(file: string, { review, ...puzzle }: Reviewed): GameMark {
  const { turns: _turns, lessons: _lessons, ...score } = review;
  return { file, ...puzzle, result: score.status === 'playing' ? 'unfinished' : score.status, ...score };
}

function contentsOf(file: string, text: string): { games: { name: string; save: string }[]; backup?: Backup } {
  if (!hasSeveralGames(text)) return { games: [{ name: file, save: text }] };
  const backup = isBackup(text) ? inFile(file, () => parseBackup(text)) : { records: {}, saves: [text] };
  return { games: gamesOfBackup(file, backup), backup };
}
