import { InputError } from '../errors.js';

// Node and every browser have it, but it is not part of the language's own library.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

export const MEGABYTE = 1024 * 1024;

/** The largest CSV or board file. */
export const MAX_FILE_BYTES = 10 * MEGABYTE;

export function checkFileSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(`the file is larger than the limit of ${limit / MEGABYTE} MB.`);
}

/** For any file but a CSV, which has a warning of its own. */
export const GUESSED = 'this is not UTF-8, so its letters may be wrong. Save it as UTF-8.';

/** Reads a text file's bytes as UTF-8 or UTF-16. Failing that it guesses Windows-1252, and calls `onGuess`. */
export function decodeText(bytes: Uint8Array, onGuess?: (text: string) => void): string {
  if (startsWith(bytes, 0x50, 0x4b, 0x03, 0x04) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError('this is a workbook or an archive, not text. In a spreadsheet, use "Save as" and choose CSV.');
  }
  const text = decode(bytes, onGuess);
  if (text.includes('\0')) throw new InputError('this is not a text file.');
  return text;
}

function decode(bytes: Uint8Array, onGuess?: (text: string) => void): string {
  const wide = utf16Order(bytes);
  try {
    return new TextDecoder(wide ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (wide || startsWith(bytes, 0xef, 0xbb, 0xbf)) {
      throw new InputError(`the text is damaged: it is not valid ${wide ? 'UTF-16' : 'UTF-8'}.`);
    }
    // Without `stream`, Node 20 takes a Latin-1 shortcut and gets the euro sign and curly quotes wrong.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    onGuess?.(text);
    return text;
  }
}

/** With no byte-order mark, UTF-16 shows by the zero half of its digits, commas and line ends. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}
