// This folder is the command's contact with the system: files, flags, typed lines, output and signals. Its functions
// turn the system's error codes into plain words, so that the player never sees a stack trace for a missing file.

import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { catchInputError, InputError, inFile, type Problem, problemIn } from '../../core/errors.js';
import { checkFileSize, decodeText, MAX_FILE_BYTES } from '../../core/storage/decode.js';
import { warn } from './output.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  READ_ONLY: 'the file is read-only',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'the file may not grow any larger',
  EBUSY: 'another program is using it',
  ENAMETOOLONG: 'the name is too long',
  ERR_INVALID_ARG_VALUE: 'that is not a possible file name',
};

const CHUNK = 256 * 1024;

/** The largest file to read. It is a small part of Node's memory, because parsing and rewriting make several copies. */
export function maxBytesInMemory(): number {
  // The module is loaded here, so that a game that reads no file starts sooner.
  return process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit / 12;
}

/** The error for a file that could not be read at all. The file's contents may still be valid. */
export class UnreadableFile extends InputError {}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Puts an error of the file system into plain words. Any other error is thrown again. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (!code) throw error;
  return CAUSES[code] ?? `the system reports ${code}`;
}

/** Runs `act` and returns its result, or undefined if the file system fails. */
export function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    if (!codeOf(error)) throw error;
    return undefined;
  }
}

/** Runs `act`. If the file system fails, this returns the cause in plain words. */
export function faultOf(act: () => void): string | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** Runs `act`. If the file system fails, this throws an `InputError` that gives the problem and then its cause. */
export function explainFileError<T>(problem: string, act: () => T, Failure = InputError): T {
  try {
    return act();
  } catch (error) {
    throw new Failure(`${problem}: ${causeOf(error)}.`);
  }
}

/** Reads a whole file, or standard input if the path is 0. Throws `InputError`. */
export function readBytes(path: string | 0, limit = MAX_FILE_BYTES): Uint8Array {
  const name = nameOf(path);
  const read = (): Uint8Array => inFile(name, () => readUpTo(path, limit));
  const bytes = explainFileError(`${name}: can't be read`, read, UnreadableFile);
  if (bytes.length <= maxBytesInMemory()) return bytes;
  throw new UnreadableFile(
    `${name}: it is too large for the memory that Node has. NODE_OPTIONS=--max-old-space-size=MB gives it more.`,
  );
}

/** Reads a text file and parses it. Every error names the file. */
export function parseFile<T>(path: string | 0, parse: (text: string) => T, limit?: number): T {
  const bytes = readBytes(path, limit);
  return inFile(nameOf(path), () => parse(decodeText(bytes)));
}

/** Parses a file with a parser that skips the parts that it can't use, and warns the player of each skipped part. */
export function parseFileLeniently<T extends { readonly warnings: readonly Problem[] }>(
  path: string | 0,
  parse: (text: string) => T,
): T {
  const parsed = parseFile(path, parse);
  for (const warning of parsed.warnings) warn(problemIn(nameOf(path), warning));
  return parsed;
}

export function tryParseFile<T>(path: string, parse: (text: string) => T, limit?: number): T | undefined {
  return catchInputError(() => parseFile(path, parse, limit));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Makes the folder for `--out`. A folder with files in it is refused, so that two runs are never mixed. */
export function makeOutFolder(folder: string): void {
  explainFileError(`Can't write ${folder}`, () => {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).length > 0) throw new InputError(`${folder} is not empty. Give --out a new folder.`);
  });
}

export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function nameOf(path: string | 0): string {
  return path === 0 ? 'standard input' : path;
}

/** The file is read in chunks, because a pipe or a device does not tell its size, and may never end. */
function readUpTo(path: string | 0, limit: number): Uint8Array {
  const file = path === 0 ? path : openSync(path, 'r');
  const chunks: Uint8Array[] = [];
  const buffer = Buffer.allocUnsafe(CHUNK);
  let total = 0;
  try {
    for (let length = readSome(file, buffer); length > 0; length = readSome(file, buffer)) {
      total += length;
      checkFileSize(total, limit);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
    return Buffer.concat(chunks);
  } finally {
    if (path !== 0) closeSync(file);
  }
}

/** Two errors are expected from a pipe: EAGAIN if it has no data yet, and on Windows EOF at its end. */
function readSome(file: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(10);
    }
  }
}
