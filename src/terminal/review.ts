import { describeReview } from '../core/coach/wording.js';
import { MAX_SAVE_BYTES, parseSave } from '../core/save.js';
import { coachFor } from './coaches.js';
import { parseFile } from './files.js';
import { write, writeJSON } from './output.js';

export function printReview(path: string, { json }: { readonly json?: boolean }): void {
  const review = parseFile(path, (save) => coachFor(parseSave(save).game).review(save), MAX_SAVE_BYTES);
  if (json) writeJSON(review);
  else write(`${describeReview(review).join('\n')}\n`);
}
