import { isPuzzleName, loadCoach } from '../catalog.js';
import { InputError, inFile } from '../core/errors.js';
import { MAX_SAVE_BYTES, parseSave } from '../core/save.js';
import { capitalize } from '../core/text/format.js';
import { describeReview } from '../puzzle/coach/wording.js';
import { parseFile } from './io/files.js';
import { write, writeJSON } from './io/output.js';

export async function printReview(path: string, { json }: { readonly json?: boolean }): Promise<void> {
  const { game, save } = parseFile(path, (text) => ({ game: parseSave(text).game, save: text }), MAX_SAVE_BYTES);
  if (!isPuzzleName(game))
    throw new InputError(`${path}: this is a ${capitalize(game)} save. Only Caves and Tunnel have reviews.`);
  const coach = await loadCoach(game);
  const review = inFile(path, () => coach.review(save));
  if (json) writeJSON(review);
  else write(`${describeReview(review).join('\n')}\n`);
}
