import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.js';

// Node and every browser have `TextDecoder`, but the language's own types leave it out.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

const SAVE_AS_UTF8 = 'Save it as UTF-8 text. A spreadsheet calls that "CSV UTF-8".';

export const MEGABYTE = 1024 * 1024;

/** The size limit for a file that a player writes, such as a CSV file. */
export const MAX_FILE_BYTES = 10 * MEGABYTE;

export function checkFileSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(`the file is larger than the limit of ${limit / MEGABYTE} MB.`);
}

/**
 * Reads a file's bytes as UTF-8, or as UTF-16 if a byte-order mark says so. Anything else throws `InputError`, because
 * a file does not say which older code page it uses, and a wrong guess would garble its names.
 */
export function decodeText(bytes: Uint8Array, { keepMark = false } = {}): string {
  if (startsWith(bytes, 0x50, 0x4b, 0x03, 0x04) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError(`this is a workbook or an archive, not text. ${SAVE_AS_UTF8}`);
  }
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: keepMark }).decode(bytes);
  } catch {
    throw new InputError(`this is not ${encoding.toUpperCase()}, so its letters can't be read. ${SAVE_AS_UTF8}`);
  }
  if (text.includes('\0')) throw new InputError(`this is not a text file, or it is not UTF-8. ${SAVE_AS_UTF8}`);
  return text;
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}
