// fflate does the packing and unpacking. Its `unzipSync` is not used, because that function believes the sizes that a
// zip states: a small zip with false sizes could keep it busy for minutes. So this file reads the zip's list of
// entries itself. The format is described at https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT.

import { gzipSync, Inflate, strFromU8, strToU8, zipSync } from 'fflate';
import { catchInputError, InputError } from '../../core/errors.js';
import { checkFileSize, decodeText } from '../../core/storage/decode.js';
import type { Files } from '../files.js';
import { type FileItem, type Item, intoFolders, LIMITS, linkNamed, tooMany } from './items.js';

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, longEnd: 0x07064b50 };
const [STORED, DEFLATED] = [0, 8];
/** A field with this value is too small for its number, so the number is in the entry's extra field. */
const SEE_EXTRA = 0xffffffff;
/** One piece of this many packed bytes unpacks to at most 4 MB. */
const PIECE = 4096;

/** Makes a zip. Its files have a fixed date, so the same files always give the same bytes. */
export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: '2000-01-01T12:00:00' });
}

/** Lists what is in a zip, and unpacks nothing yet. Throws `InputError`. */
export function itemsInZip(zip: Uint8Array): Item[] {
  return intoFolders(unlessDamaged(() => entriesOf(zip)));
}

function unlessDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('the zip is damaged, or it is not a zip.');
  }
}

/** Reading outside the zip's bytes throws a `RangeError`, which `unlessDamaged` explains. */
function entriesOf(zip: Uint8Array): FileItem[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const two = (at: number): number => view.getUint16(at, true);
  const four = (at: number): number => view.getUint32(at, true);
  const eight = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - 22;
  while (four(end) !== SIGNATURES.end) if (zip.length - --end > 0x20000) throw new RangeError();
  const longEnd = end >= 20 && four(end - 20) === SIGNATURES.longEnd ? eight(end - 12) : undefined;
  const count = longEnd === undefined ? two(end + 10) : eight(longEnd + 32);
  if (count > LIMITS.zipEntries) throw tooMany(LIMITS.zipEntries, 'files in the zip');

  let next = longEnd === undefined ? four(end + 16) : eight(longEnd + 48);
  return Array.from({ length: count }, () => {
    const at = next;
    if (four(at) !== SIGNATURES.entry) throw new RangeError();
    let extra = at + 46 + two(at + 28);
    next = extra + two(at + 30) + two(at + 32);
    const name = nameOf(zip.subarray(at + 46, extra));
    if (two(at + 40) >> 12 === 0o12) return linkNamed(name);

    const fromExtra = (): number => {
      while (two(extra) !== 1) extra += 4 + two(extra + 2);
      return extra + 4;
    };
    const read = (limit: number): Uint8Array => {
      if (two(at + 8) & 1) throw new InputError('the zip has a password. Make it again without one.');
      let long = 0;
      const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) =>
        four(at + field) === SEE_EXTRA ? eight(fromExtra() + 8 * long++) : four(at + field),
      );
      checkFileSize(size, limit);
      const start = header + 30 + two(header + 26) + two(header + 28);
      const bytes = unpack(zip.subarray(start, start + Math.min(packedSize, 2 * size + PIECE)), two(at + 10), size);
      // Only a zip can be larger than this, and each file in that zip has a checksum of its own.
      if (size <= LIMITS.fileBytes && checksumOf(bytes) !== four(at + 16)) throw new RangeError();
      return bytes;
    };
    return { name, read: (limit) => unlessDamaged(() => read(limit)) };
  });
}

/** Windows writes names in an old code page, and does not say which. Such a name keeps its plain letters. */
function nameOf(bytes: Uint8Array): string {
  return catchInputError(
    () => decodeText(bytes),
    () => strFromU8(bytes, true),
  );
}

/** A zip's checksum is CRC-32. fflate does not export that function, but it writes the number at the end of a gzip. */
function checksumOf(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}

function unpack(packed: Uint8Array, method: number, size: number): Uint8Array {
  if (method !== STORED && method !== DEFLATED)
    throw new InputError("the zip is packed by a method that can't be read. Make it again with the usual settings.");
  const bytes = new Uint8Array(size);
  let filled = 0;
  const add = (piece: Uint8Array): void => {
    // This throws as soon as there is more than the stated size.
    bytes.set(piece, filled);
    filled += piece.length;
  };
  if (method === STORED) add(packed);
  else {
    const inflater = new Inflate(add);
    for (let at = 0; at < packed.length; at += PIECE)
      inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  if (filled < size) throw new RangeError();
  return bytes;
}
