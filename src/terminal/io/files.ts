import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { InputError, inFile } from '../../core/errors.js';
import { checkFileSize, decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { printable } from '../../core/text/format.js';
import { warn } from './output.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file may not grow any larger',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
  ERR_INVALID_ARG_VALUE: 'that is not a possible file name',
};

const CHUNK = 256 * 1024;

/** The system would not hand a file over, so nothing is known to be wrong with what it holds. */
class UnreadableFile extends InputError {}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** A file system's error in plain words. Anything else is a bug, and is thrown on. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (!code) throw error;
  return CAUSES[code] ?? `the system reports ${code}`;
}

/** Reads a whole file, or standard input for 0. It stops at the limit, since a pipe or a device has no size to ask for. */
export function readBytes(path: string | 0, limit = MAX_FILE_BYTES): Uint8Array {
  try {
    const file = path === 0 ? path : openSync(path, 'r');
    try {
      return inFile(nameOf(path), () => readUpTo(file, limit));
    } finally {
      if (path !== 0) closeSync(file);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new UnreadableFile(`${nameOf(path)}: can't be read: ${causeOf(error)}.`);
  }
}

/** Reads a text file and parses it, with the file's name on every error. */
export function parseFile<T>(path: string | 0, parse: (text: string) => T, limit?: number): T {
  const bytes = readBytes(path, limit);
  return inFile(nameOf(path), () => parse(decodeText(bytes)));
}

/**
 * Replaces a file whole or not at all. The `atomically` package won't do: when the disk fills it takes a short write
 * for a whole one, and puts the stump in place of the good file.
 */
export function writeWhole(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  const file = openSync(draft, 'w', statSync(target, { throwIfNoEntry: false })?.mode);
  try {
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes a file that the player named, and keeps one that it replaces. Returns a remark on that. */
export function writeWithBackup(file: string, text: string): string {
  const name = printable(file);
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new InputError(`Can't write ${name}: it is not a plain file.`);
    if (old && isOurs(file))
      throw new InputError(`Can't write ${name}: it holds a saved game or your records. Choose another name.`);
    if (old) copyFileSync(file, `${file}.bak`);
    writeWhole(file, text);
    return old ? `The earlier file is kept as ${name}.bak.` : '';
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Can't write ${name}: ${causeOf(error)}.`);
  }
}

/** Moves a damaged file out of the way, unchanged, and says so. One that merely can't be read just now stays. */
export function setAside(path: string, why: InputError): void {
  warn(why.message);
  if (why instanceof UnreadableFile) return;
  let aside = `${path}.aside`;
  for (let number = 2; existsSync(aside); number++) aside = `${path}.aside${number}`;
  try {
    renameSync(path, aside);
    warn(`It is set aside, unchanged, as ${aside}`);
  } catch (error) {
    warn(`It stays where it is: ${causeOf(error)}.`);
  }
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

function nameOf(path: string | 0): string {
  return path === 0 ? 'standard input' : path;
}

function readUpTo(file: number, limit: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK);
  for (let total = 0; ; ) {
    const length = readSome(file, buffer);
    if (length === 0) return Buffer.concat(chunks);
    total += length;
    checkFileSize(total, limit);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
}

/** A pipe may have nothing yet (EAGAIN), and Windows reports its end as an error (EOF). */
function readSome(file: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
