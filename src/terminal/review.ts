import { InputError } from '../core/errors.js';
import { MAX_SAVE_BYTES } from '../core/save.js';
import { isBackup } from '../core/storage/backup.js';
import { describeReview } from '../puzzle/coach/wording.js';
import { parseFile } from './io/files.js';
import { warn, write, writeJSON } from './io/output.js';
import { withProgress } from './io/progress.js';
import { marksAsCSV, marksAsTable } from './mark-sheet.js';
import { loadReviewer, type Mark, markFiles } from './marking.js';
import { type ModFlag, modOfFlags } from './mod/flag.js';

interface ReviewFlags extends ModFlag {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** One save gets a whole review. Anything more gets a row for each game. */
export async function reviewFiles(paths: readonly [string, ...string[]], flags: ReviewFlags): Promise<void> {
  const read = (path: string): string => parseFile(path, (text) => text, MAX_SAVE_BYTES);
  const reviewer = await loadReviewer(await modOfFlags(flags, 'caves'));
  const [first] = paths;
  // A pipe can be read only once.
  const only = paths.length === 1 && !flags.csv ? read(first) : undefined;
  if (only === undefined || isBackup(only)) {
    const job = markFiles(paths, (path) => only ?? read(path), reviewer);
    return printMarks(await withProgress('Marking', job), flags);
  }
  const { review } = await withProgress('Reviewing', reviewer(first, only));
  if (flags.json) writeJSON(review);
  else write(`${describeReview(review).join('\n')}\n`);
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
