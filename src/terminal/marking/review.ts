// This folder is the `review` command, with which a teacher marks the games that students hand in. It replays a copy of
// each game, so a mark never rests on what a file claims. It does not touch the teacher's own records or saves.

import { InputError } from '../../core/errors.js';
import { MAX_SAVE_BYTES } from '../../core/save.js';
import { isBackup, MAX_BACKUP_BYTES } from '../../core/storage/backup.js';
import { checkFileSize } from '../../core/storage/decode.js';
import { describeReview } from '../../puzzle/coach/wording.js';
import { parseFile } from '../io/files.js';
import { warn, write, writeJSON } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { hasSeveralGames } from './backup-marks.js';
import { filesNamed } from './hand-ins.js';
import { type Mark, marksAsCSV, marksAsTable } from './mark-sheet.js';
import { loadReviewer, markFiles } from './marker.js';

interface ReviewFlags extends ModFlag {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** A single save gets a full review. Several files, or a backup, get a table with a row for each game. */
export async function reviewFiles(names: readonly [string, ...string[]], flags: ReviewFlags): Promise<void> {
  const reviewer = await loadReviewer(await modOfFlags(flags, 'caves'));
  const [[first], paths] = [names, filesNamed(names)];
  // The text of a single file is kept, because the file may be a pipe, which can be read only once.
  const only = paths.length === 1 && paths[0] === first && !flags.csv ? read(first) : undefined;
  if (only === undefined || hasSeveralGames(only)) {
    const job = markFiles(paths, (path) => only ?? read(path), reviewer);
    return printMarks(await withProgress('Marking', job), flags);
  }
  const { review, fingerprint } = await withProgress('Reviewing', reviewer(first, only));
  if (flags.json) writeJSON({ ...review, fingerprint });
  else write(`${describeReview(review).join('\n')}\n`);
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
    write(`${marksAsTable(marks).join('\n')}\n`);
    for (const mark of marks) if ('error' in mark) warn(mark.error);
  }
  if (marks.every((mark) => 'error' in mark)) throw new InputError('No game could be marked.');
}
