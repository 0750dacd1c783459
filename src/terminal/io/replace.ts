// Replacing a file so that no failure, at any step, costs what was there.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import { causeOf, codeOf, sleep, UnreadableFile } from './files.js';
import { warn } from './output.js';

/** On Windows, a virus scanner or an indexer holds a file for a moment after it is written. */
const PASSING_FAULTS = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_AFTER_MS = [5, 15, 40, 90, 200, 400];

/**
 * Replaces a file whole or not at all. The `atomically` package won't do: when the disk fills it takes a short write
 * for a whole one, and puts the stump in place of the good file.
 */
export function writeWhole(path: string, text: string): void {
  replace(path, text, () => undefined);
}

/**
 * Writes a file that the player named, and keeps the one that it replaces as `FILE.bak`. An earlier `FILE.bak` is
 * dropped only if `isOutdated` says that it is merely an older copy of this text, and never the first of all, which
 * is the player's original. Returns a remark on what was kept. Throws `InputError`.
 */
export function writeWithBackup(file: string, text: string, isOutdated: (path: string) => boolean): string {
  const backup = `${file}.bak`;
  let older: string | undefined;
  try {
    const old = plainFile(file);
    if (!old) {
      writeWhole(file, text);
      return '';
    }
    if (isOurs(file))
      throw new InputError(
        `Can't write ${printable(file)}: it holds a saved game or your records. Choose another name.`,
      );
    const earlier = plainFile(backup);
    // Both new files are on the disk before any name changes.
    replace(file, text, () =>
      putInPlace(backup, readFileSync(file), old, () => {
        if (!earlier || (existsSync(`${backup}.1`) && !isReadOnly(earlier) && isOutdated(backup))) return;
        older = unusedName((number) => `${backup}.${number}`);
        rename(backup, older);
      }),
    );
    return printable(`The earlier file is kept as ${backup}${older ? `, and the one before it as ${older}` : ''}.`);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Can't write ${printable(file)}: ${causeOf(error)}.`);
  }
}

/** Moves a damaged file out of the way, unchanged, and says so. One that merely can't be read just now stays. */
export function setAside(path: string, why: InputError): void {
  warn(why.message);
  if (why instanceof UnreadableFile) return;
  const aside = unusedName((number) => `${path}.aside${number > 1 ? number : ''}`);
  try {
    rename(path, aside);
    warn(`It is set aside, unchanged, as ${aside}`);
  } catch (error) {
    warn(`It stays where it is: ${causeOf(error)}.`);
  }
}

function replace(path: string, text: string, beforeRenaming: () => void): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A rename asks only for the folder's permission, so the file's own is checked here.
  if (old && isReadOnly(old)) throw Object.assign(new Error(`${path} is read-only`), { code: 'READ_ONLY' });
  if (old) accessSync(path, constants.W_OK);
  putInPlace(old ? realpathSync(path) : path, text, old, beforeRenaming);
}

/** Writes a draft with the mode and owner of `like`, and then gives it the target's name. */
function putInPlace(
  target: string,
  content: string | Uint8Array,
  like: Stats | undefined,
  beforeRenaming: () => void,
): void {
  const draft = `${target}.${process.pid}.tmp`;
  const file = openSync(draft, 'w', like?.mode);
  try {
    try {
      if (like) copyPermissions(like, file);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    beforeRenaming();
    rename(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function copyPermissions({ mode, uid, gid }: Stats, file: number): void {
  try {
    // The umask has narrowed the mode that the file was opened with.
    fchmodSync(file, mode & 0o777);
    fchownSync(file, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // A memory stick has no modes or owners, and the contents matter more.
  }
}

function rename(from: string, to: string): void {
  for (const wait of RETRY_AFTER_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!PASSING_FAULTS.includes(codeOf(error) ?? '')) throw error;
      sleep(wait);
    }
  }
  renameSync(from, to);
}

function plainFile(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new InputError(`Can't write ${printable(path)}: it is not a plain file.`);
  return stats;
}

function isReadOnly({ mode }: Stats): boolean {
  return (mode & 0o222) === 0;
}

function unusedName(nameOf: (number: number) => string): string {
  let number = 1;
  while (existsSync(nameOf(number))) number++;
  return nameOf(number);
}

function isOurs(path: string): boolean {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(32)];
  try {
    readSync(file, start);
    return start.includes('{"underhall');
  } finally {
    closeSync(file);
  }
}
