// This folder is the `review` command, which grades the games that students submit. It replays a copy of each game, and
// does not trust the results written in a file. It does not change the teacher's own records or saves.

import { catchInputError, InputError } from '../../core/errors.js';
import { MAX_SAVE_BYTES, parseSave } from '../../core/save.js';
import { isBackup, MAX_BACKUP_BYTES } from '../../core/storage/backup.js';
import { checkFileSize } from '../../core/storage/decode.js';
import { describeReview } from '../../puzzle/coach/wording.js';
import { isFolder, parseFile } from '../io/files.js';
import { warn, write, writeJSON, writeLines } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { filesUnder, matchesOf } from '../io/wildcards.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { hasSeveralGames } from './backup-marks.js';
import { type Mark, marksAsCSV, marksAsTable } from './mark-sheet.js';
import { loadReviewer, markFiles } from './marker.js';

interface ReviewFlags extends ModFlag {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** A single save gets a full review. Several files, or a backup, get a table with a row for each game. */
export async function reviewFiles(names: readonly [string, ...string[]], flags: ReviewFlags): Promise<void> {
  const [[first], paths] = [names, filesNamed(names)];
  // The text of a single file is kept, because the file may be a pipe, which can be read only once.
  const only = paths.length === 1 && paths[0] === first && !flags.csv ? read(first) : undefined;
  if (only !== undefined && !hasSeveralGames(only) && catchInputError(() => parseSave(only).game) === 'expedition')
    return (await import('../expedition/review.js')).reviewDescent(first, only, flags);
  const reviewer = await loadReviewer(await modOfFlags(flags, 'caves'));
  if (only === undefined || hasSeveralGames(only)) {
    const job = markFiles(paths, (path) => only ?? read(path), reviewer);
    return printMarks(await withProgress('Marking', job), flags);
  }
  const { review, fingerprint } = await withProgress('Reviewing', reviewer(first, only));
  if (flags.json) writeJSON({ ...review, fingerprint });
  else writeLines(describeReview(review));
}

function read(path: string): string {
  const checkSize = (text: string): string => {
    if (!isBackup(text)) checkFileSize(text.length, MAX_SAVE_BYTES);
    return text;
  };
  return parseFile(path, checkSize, MAX_BACKUP_BYTES);
}

function printMarks(marks: readonly Mark[], { json, csv }: ReviewFlags): void {
  if (json) {
    for (const mark of marks) writeJSON(mark);
  } else if (csv) {
    write(marksAsCSV(marks));
  } else {
    writeLines(marksAsTable(marks));
    for (const mark of marks) if ('error' in mark) warn(mark.error);
  }
  if (marks.every((mark) => 'error' in mark)) throw new InputError('No game could be marked.');
}

/** Turns typed names into file paths. A name that matches no file is kept, so that it gets an error row. */
function filesNamed(names: readonly string[]): string[] {
  return names
    .flatMap((name) => workAmong(matchesOf(name), name))
    .flatMap((path) => workAmong(isFolder(path) ? filesUnder(path) : [], path));
}

/** Skips locks and bot logs, which are not students' work. If no path is left, this returns the name. */
function workAmong(paths: readonly string[], name: string): string[] {
  const work = paths.filter((path) => !/(\.lock|bot\d+-game\d+\.log)$/.test(path));
  return work.length > 0 ? work : [name];
}
