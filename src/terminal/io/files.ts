import { closeSync, openSync, readSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { InputError, inFile, type Problem, problemIn } from '../../core/errors.js';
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

/** Text takes up to two bytes a character, and parsing it and writing it back make several copies. */
export const MAX_BYTES_IN_MEMORY: number = getHeapStatistics().heap_size_limit / 12;

/** The system would not hand a file over, so nothing is known to be wrong with what it holds. */
export class UnreadableFile extends InputError {}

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
      const bytes = inFile(nameOf(path), () => readUpTo(file, limit));
      if (bytes.length <= MAX_BYTES_IN_MEMORY) return bytes;
      throw new UnreadableFile(
        `${nameOf(path)}: it is too large for the memory that Node has. NODE_OPTIONS=--max-old-space-size=MB gives it more.`,
      );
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

/** The same for a parser that leaves out what it can't use. The player is told what that was. */
export function parseFileLeniently<T extends { readonly warnings: readonly Problem[] }>(
  path: string | 0,
  parse: (text: string) => T,
): T {
  const parsed = parseFile(path, parse);
  for (const warning of parsed.warnings) warn(problemIn(nameOf(path), warning));
  return parsed;
}

/** For looking through files, where one that can't be used is passed over. */
export function tryParseFile<T>(path: string, parse: (text: string) => T, limit?: number): T | undefined {
  try {
    return parseFile(path, parse, limit);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
      sleep(10);
    }
  }
}
