import { InputError, inFile } from '../../core/errors.js';
import { MAX_BACKUP_BYTES } from '../../core/storage/backup.js';
import { decodeText } from '../../core/storage/decode.js';
import { type ImportReport, importFiles } from '../storage/backup.js';
import { showDialog } from '../ui/dialog.js';
import { Problems } from '../ui/fault.js';
import { handToPage, pageOpens } from '../ui/file-drop.js';
import type { GameLoaders } from '../ui/games.js';
import { readUpload } from '../ui/transfer.js';

/** Matches a CSV row: a number after a separator. Lines that start with `;` (board comments) don't match. */
const CSV_ROW = /^[ \t]*[^;\s].*[,;\t][ "+-]*\d/m;

/** Opens dropped files. The type of the first file decides how all of them are handled. Throws `InputError`. */
export async function openDropped(files: readonly File[], games: GameLoaders): Promise<void> {
  const [first] = files;
  if (!first) return;
  // A student may drop all the files of a folder, so the first file need not be code.
  const hasCode = files.some(({ name }) => /\.(zip|ts)$/i.test(name));
  if (hasCode || (pageOpens('work') && !/\.(json|save)$/i.test(first.name))) return handToPage('work', files);
  if (/\.csv$/i.test(first.name)) return handToPage('csv', files);
  const bytes = await readUpload(first, MAX_BACKUP_BYTES);
  const text = inFile(first.name, () => decodeText(bytes));
  // Saves and backups are JSON.
  if (/^\s*{/.test(text)) showReport(await importFiles(files, games));
  else if (CSV_ROW.test(text)) handToPage('csv', files);
  // Text with `$` (the treasure) counts as a board. An open Caves page gets any other text too, and reports errors.
  else if (text.includes('$') || pageOpens('boards')) handToPage('boards', files);
  else throw new InputError(`${first.name} is not a saved game, a backup, a board file or a CSV file.`);
}

function showReport({ outcome, problems }: ImportReport): void {
  if (outcome.length + problems.length === 0) return;
  showDialog(
    'Import',
    <>
      <p>{outcome.join(' ')}</p>
      <Problems problems={problems} />
    </>,
  );
}
