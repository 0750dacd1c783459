import { InputError } from '../../core/errors.js';
import { bookOf } from '../../expedition/battle/trait-book.js';
import { findUnhittable } from '../../games/knights/csv/csv-game-data.js';
import { warn, writeJSON, writeLines } from '../io/output.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { type DataFlags, loadFiles } from './files.js';

export async function checkFiles(roster: string | undefined, flags: DataFlags & ModFlag): Promise<void> {
  const book = bookOf((await modOfFlags(flags, 'expedition'))?.mod);
  const { data, summary } = loadFiles(roster, flags.data);
  const problems = book.problemsIn(data);
  if (problems.length > 0) throw new InputError(problems);
  const { records } = data;
  const unhittable = findUnhittable(records);
  unhittable.forEach(warn);
  if (!flags.json) return writeLines([summary]);
  writeJSON({
    knights: data.knights.map((knight) => knight.observe()),
    monsters: records.monsters,
    fortunes: data.fortunes.map((fortune) => fortune.observe()),
    warnings: [...data.warnings, ...unhittable],
  });
}
