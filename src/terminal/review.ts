import { MAX_SAVE_BYTES, parseSave } from '../core/save.js';
import { describeReview } from '../puzzle/coach/wording.js';
import { coachFor } from './coaches.js';
import { parseFile } from './io/files.js';
import { write, writeJSON } from './io/output.js';

export function printReview(path: string, { json }: { readonly json?: boolean }): void {
  const review = parseFile(path, (save) => coachFor(parseSave(save).game).review(save), MAX_SAVE_BYTES);
  if (json) writeJSON(review);
  else write(`${describeReview(review).join('\n')}\n`);
}
