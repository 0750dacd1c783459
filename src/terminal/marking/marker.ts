import { isPuzzleName, type Mod, PUZZLE_NAMES, PUZZLES } from '../../catalog.js';
import { expected, InputError, inFile } from '../../core/errors.js';
import { runToEnd } from '../../core/jobs.js';
import { parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { type Backup, isBackup, parseBackup } from '../../core/storage/backup.js';
import { capitalize } from '../../core/text/format.js';
import { modOf } from '../../mod-support/identity.js';
import { compareScores, type Review, Reviewer } from '../../puzzle/coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { winsIn } from '../../puzzle/wins.js';
import type { LoadedMod } from '../mod/load.js';
import { checkModForMarking } from '../mod/match.js';
import { gamesOfBackup, rowsOfBackup } from './backup-marks.js';
import type { GameMark, Mark } from './mark-sheet.js';

type Reviewed = Pick<GameMark, 'game' | 'puzzle' | 'fingerprint'> & { readonly review: Review };

/** Reviews the best win in a save, or the game as it stands if it has none. Yields the share that is done. Throws `InputError`, which names the file. */
type ReviewJob = (file: string, save: string) => Generator<number, Reviewed>;

/** It replays a copy of each game, and knows nothing of the records or the saves folder. */
export async function loadReviewer(loaded?: LoadedMod): Promise<ReviewJob> {
  const load = (mod?: Mod): Promise<PuzzleDefinition<Puzzle>[]> =>
    Promise.all(PUZZLE_NAMES.map((name) => PUZZLES[name].load(mod)));
  const [plain, modded] = await Promise.all([load(), load(loaded?.mod)]);
  function* review(text: string): Generator<number, Reviewed> {
    const save = parseSave(text);
    const { game } = save;
    if (!isPuzzleName(game))
      throw new InputError(
        `this is ${/^[aeiou]/.test(game) ? 'an' : 'a'} ${capitalize(game)} save. Only Caves and Tunnel have reviews.`,
      );
    checkModForMarking(save, loaded);
    const definition = expected((modOf(save) ? modded : plain)[PUZZLE_NAMES.indexOf(game)]);
    try {
      const { setup } = Session.begin(definition.kind, save).game;
      const [first = text, ...others] = winsIn(definition.kind, text);
      let best = yield* new Reviewer(definition).reviewInSteps(first);
      for (const win of others) {
        const other = yield* new Reviewer(definition).reviewInSteps(win);
        if (compareScores(other, best) > 0) best = other;
      }
      return { game, puzzle: definition.title(setup), fingerprint: definition.fingerprint(setup), review: best };
    } catch (error) {
      // One game that trips the mod up must not stop the marking of the others.
      throw loaded && !(error instanceof InputError) ? loaded.blame(error) : error;
    }
  }
  return function* (file, text) {
    const job = review(text);
    for (;;) {
      const step = inFile(file, () => job.next());
      if (step.done) return step.value;
      yield step.value;
    }
  };
}

/** Every file gets at least one row, so that nobody drops off the list unseen. Yields the share that is done. */
export async function* markFiles(
  files: readonly string[],
  read: (file: string) => string,
  reviewer: ReviewJob,
): AsyncGenerator<number, Mark[]> {
  const sheet: Mark[] = [];
  for (const [index, file] of files.entries()) {
    const marks: Mark[] = [];
    const orErrorRow = <T>(attempt: () => T): T | undefined => {
      try {
        return attempt();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        marks.push({ file, error: error.problems.join(' ') });
        return undefined;
      }
    };
    const { games = [], backup } = orErrorRow(() => contentsOf(file, read(file))) ?? {};
    for (const [done, { name, save }] of games.entries()) {
      orErrorRow(() => marks.push(markOf(file, runToEnd(reviewer(name, save)))));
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

/** Gives a file's saves, each with its name for an error. */
function contentsOf(file: string, text: string): { games: { name: string; save: string }[]; backup?: Backup } {
  if (!isBackup(text)) return { games: [{ name: file, save: text }] };
  const backup = inFile(file, () => parseBackup(text));
  return { games: gamesOfBackup(file, backup), backup };
}
