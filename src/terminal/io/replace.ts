// To replace a file, this code writes a temporary file (a draft) beside it, and renames the draft in one step. So a
// crash or a full disk leaves either the old file or the new one, and never half a file. The write-file-atomic package
// is not used: on a full disk, it can replace a good file with a partly written one.

import fs from 'node:fs';
import { InputError } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import { codeOf, explainFileError, faultOf, quietly, sleep, UnreadableFile } from './files.js';
import { warn } from './output.js';

/** On Windows, a rename fails with one of these codes while a virus scanner has the file open. */
const PASSING_FAULTS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_AFTER_MS = [5, 15, 40, 90, 200, 400];

/** Replaces a file whole or not at all. `beforeRenaming` runs once the new contents are safe on the disk. */
export function writeWhole(path: string, text: string, beforeRenaming?: () => void): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A rename needs only the folder's permission, so the file's own permission is checked here.
  if (old && isReadOnly(old)) throw Object.assign(new Error(`${path} is read-only`), { code: 'READ_ONLY' });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  writeThroughDraft(old ? fs.realpathSync(path) : path, text, old, beforeRenaming);
}

/**
 * Writes a file that the player named, and keeps the old file as `FILE.bak`. An earlier `FILE.bak` is renamed with a
 * number, unless `isOutdated` says that it is only an older copy of `text`. `FILE.bak.1` is always kept, because it is
 * the player's original. Returns a message that says what was kept. Throws `InputError`.
 */
export function writeWithBackup(file: string, text: string, isOutdated: (path: string) => boolean): string {
  const problem = `Can't write ${printable(file)}`;
  const backup = `${file}.bak`;
  return explainFileError(problem, () => {
    const old = plainFile(file);
    if (!old) {
      writeWhole(file, text);
      return '';
    }
    const contents = fs.readFileSync(file);
    if (contents.subarray(0, 32).includes('{"underhall'))
      throw new InputError(`${problem}: it holds a saved game or your records. Choose another name.`);
    const earlier = plainFile(backup);
    const keepsEarlier = earlier && (!fs.existsSync(`${backup}.1`) || isReadOnly(earlier) || !isOutdated(backup));
    const older = keepsEarlier ? unusedName((number) => `${backup}.${number}`) : undefined;
    // The calls are nested so that the new file and the backup are both fully written before any file is renamed.
    writeWhole(file, text, () => writeThroughDraft(backup, contents, old, () => older && rename(backup, older)));
    return printable(`The earlier file is kept as ${backup}${older ? `, and the one before it as ${older}` : ''}.`);
  });
}

/** Warns about a damaged file, and renames it. A file that could not be read may be valid, so it is not renamed. */
export function setAside(path: string, why: InputError): void {
  warn(why.message);
  if (why instanceof UnreadableFile) return;
  const aside = unusedName((number) => `${path}.aside${number > 1 ? number : ''}`);
  const cause = faultOf(() => rename(path, aside));
  warn(cause ? `It stays where it is: ${cause}.` : `It is set aside, unchanged, as ${aside}`);
}

/** Returns the first of the names `nameOf(1)`, `nameOf(2)` and so on that no file has. */
export function unusedName(nameOf: (number: number) => string): string {
  let number = 1;
  while (fs.existsSync(nameOf(number))) number++;
  return nameOf(number);
}

/** Writes a temporary file, and renames it to `path`. The file gets the permissions and the owner given in `like`. */
function writeThroughDraft(
  path: string,
  data: string | Uint8Array,
  like?: fs.Stats,
  beforeRenaming?: () => void,
): void {
  const draft = `${path}.${process.pid}.tmp`;
  const file = fs.openSync(draft, 'w', like?.mode);
  try {
    try {
      // Ignore a failure here, because a USB stick may have no permissions or owners. The file is still written.
      if (like) quietly(() => copyPermissions(like, file));
      fs.writeFileSync(file, data);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    beforeRenaming?.();
    rename(draft, path);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
}

function copyPermissions({ mode, uid, gid }: fs.Stats, file: number): void {
  // The mode is set again here, because the user's umask may have taken permissions away when the file was opened.
  fs.fchmodSync(file, mode & 0o777);
  fs.fchownSync(file, process.getuid?.() === 0 ? uid : -1, gid);
}

function rename(from: string, to: string, [wait, ...laterWaits] = RETRY_AFTER_MS): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (wait === undefined || !PASSING_FAULTS.includes(codeOf(error) ?? '')) throw error;
    sleep(wait);
    rename(from, to, laterWaits);
  }
}

function plainFile(path: string): fs.Stats | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new InputError(`Can't write ${printable(path)}: it is not a plain file.`);
  return stats;
}

function isReadOnly({ mode }: fs.Stats): boolean {
  return (mode & 0o222) === 0;
}
