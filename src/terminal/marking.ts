import { isGameName, isPuzzleName, type Mod, PUZZLE_NAMES, PUZZLES, type PuzzleName } from '../catalog.js';
import { expected, InputError, inFile } from '../core/errors.js';
import { runToEnd } from '../core/jobs.js';
import { modOf, parseSave } from '../core/save.js';
import { Session } from '../core/session.js';
import { isBackup, parseBackup } from '../core/storage/backup.js';
import { capitalize } from '../core/text/format.js';
import { type Review, Reviewer, type Score } from '../puzzle/coach/review.js';
import type { Puzzle, PuzzleDefinition } from '../puzzle/definition.js';
import type { LoadedMod } from './mod/load.js';

/** The score's fields are those of a single review, so that one script reads both. */
export interface GameMark extends Score {
  readonly file: string;
  readonly game: PuzzleName;
  readonly puzzle: string;
  readonly result: 'won' | 'lost' | 'unfinished';
}

export type Mark = GameMark | { readonly file: string; readonly error: string };

type Reviewed = Pick<GameMark, 'game' | 'puzzle'> & { readonly review: Review };

/** Yields the share that is done. Throws `InputError`, which names the file. */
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
    const definition = expected((modOf(save) ? modded : plain)[PUZZLE_NAMES.indexOf(game)]);
    try {
      const puzzle = definition.title(Session.begin(definition.kind, save).game.setup);
      return { game, puzzle, review: yield* new Reviewer(definition).reviewInSteps(text) };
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
export function* markFiles(
  files: readonly string[],
  read: (file: string) => string,
  reviewer: ReviewJob,
): Generator<number, Mark[]> {
  const marks: Mark[] = [];
  for (const [index, file] of files.entries()) {
    const orErrorRow = <T>(attempt: () => T): T | undefined => {
      try {
        return attempt();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        marks.push({ file, error: error.problems.join(' ') });
        return undefined;
      }
    };
    const games = orErrorRow(() => gamesIn(file, read(file))) ?? [];
    for (const [done, { name, save }] of games.entries()) {
      orErrorRow(() => marks.push(markOf(file, runToEnd(reviewer(name, save)))));
      yield (index + (done + 1) / games.length) / files.length;
    }
  }
  return marks;
}

function markOf(file: string, { game, puzzle, review }: Reviewed): GameMark {
  const { turns: _turns, lessons: _lessons, ...score } = review;
  return { file, game, puzzle, result: score.status === 'playing' ? 'unfinished' : score.status, ...score };
}

/** A file's saves, each with its name for an error. */
function gamesIn(file: string, text: string): { name: string; save: string }[] {
  if (!isBackup(text)) return [{ name: file, save: text }];
  const games = inFile(file, () => parseBackup(text))
    .saves.map((save, index) => ({ name: `${file}, game ${index + 1}`, save }))
    .filter(({ save }) => !isOtherGame(save));
  if (games.length === 0) throw new InputError(`${file}: this backup has no game of Caves or Tunnel.`);
  return games;
}

/** A backup holds whatever its owner played, so Knights is no fault there. A damaged save is. */
function isOtherGame(save: string): boolean {
  try {
    const { game } = parseSave(save);
    return isGameName(game) && !isPuzzleName(game);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
