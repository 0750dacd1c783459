// A hand-in is one student's work. It may be wrapped in folders and zips, and a course site may have renamed its files.
// This folder finds the assignment's files in it. It reads only what it needs, and refuses what is past `LIMITS`.
// `class.ts` splits a whole class's download into hand-ins.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError, inFile } from '../../core/errors.js';
import { checkFileSize, MEGABYTE } from '../../core/storage/decode.js';
import type { Assignment } from '../assignment.js';
import type { Files } from '../files.js';
import { type Item, intoFolders, LIMITS, tooMany } from './items.js';
import { type Found, findCode, meantBy, withoutCopyNumber } from './search.js';

type Wanted = Pick<Assignment, 'files' | 'starter'>;

/** Reads the files that a student has chosen. Each may be a zip, and a name may be a path. Throws `InputError`. */
export function readUploads(uploads: readonly { name: string; bytes: Uint8Array }[], assignment: Wanted): Files {
  const files = uploads.map(({ name, bytes }) => ({
    name,
    read(limit: number): Uint8Array {
      checkFileSize(bytes.length, limit);
      return bytes;
    },
  }));
  return readHandIn(intoFolders(files), assignment);
}

/**
 * Returns the assignment's files under their proper names, and the student's other TypeScript files from the same
 * folder and its subfolders. A missing file is left out. Throws `InputError`.
 */
export function readHandIn(items: readonly Item[], { files: wanted, starter }: Wanted): Files {
  const found = findCode(items, wanted);
  const textOf = newReader();
  const copies = found.flatMap((each) => {
    const name = meantBy(each.file.name, wanted);
    return name ? [{ ...each, name, text: textOf(each) }] : [];
  });
  // An untouched copy of the starter never takes the place of the student's work.
  const worked = copies.filter(({ name, text }) => text !== starter[name]);
  const home = fullestFolder(copies, worked);

  const files = new Map(copies.filter(({ folder }) => folder === home).map(({ name, text }) => [name, text]));
  // A copy in a subfolder of the work is a backup. Any other copy might be the one that the student meant.
  const rivals = worked.filter(({ folder }) => folder === home || !folder.startsWith(home));
  for (const copy of rivals) {
    const other = rivals.find(({ name, text }) => name === copy.name && text !== copy.text);
    if (other) throw new InputError(`${pathOf(copy)} and ${pathOf(other)} could both be ${copy.name}. Keep only one.`);
    files.set(copy.name, copy.text);
  }

  const code = [...files.values()].join('\n');
  for (const extra of found.filter(({ folder, file }) => folder.startsWith(home) && !meantBy(file.name, wanted))) {
    const { name } = extra.file;
    // The number in `level-1.ts` is part of the name if the student's code imports the file by that name.
    const keepsNumber = code.includes(`/${name.replace(/\.ts$/, '')}`);
    const plain = extra.folder.slice(home.length) + (keepsNumber ? name : withoutCopyNumber(name));
    const isTaken = found.some((other) => other !== extra && pathOf(other) === home + plain) || files.has(plain);
    files.set(isTaken ? pathOf(extra).slice(home.length) : plain, textOf(extra));
  }
  return Object.fromEntries(files);
}

const pathOf = ({ folder, file }: Found): string => folder + file.name;

/** Of the folders with any work in them, picks the one with the most files of the assignment, and then the outermost. */
function fullestFolder(copies: readonly Found[], worked: readonly Found[]): string {
  const sizeOf = (folder: string): number => copies.filter((copy) => copy.folder === folder).length;
  const folders = (worked.length > 0 ? worked : copies).map(({ folder }) => folder);
  return folders.toSorted((a, b) => sizeOf(b) - sizeOf(a) || a.length - b.length)[0] ?? '';
}

/** Returns a function that reads a file of code, and holds all the files that it reads to the limits. */
function newReader(): (found: Found) => string {
  let [files, total] = [0, 0];
  return (found) => {
    if (++files > LIMITS.codeFiles) throw tooMany(LIMITS.codeFiles, 'TypeScript files');
    const bytes = inFile(pathOf(found), () => found.file.read(LIMITS.fileBytes));
    total += bytes.length;
    if (total > LIMITS.codeBytes) throw tooMany(LIMITS.codeBytes / MEGABYTE, 'MB of TypeScript');
    // A byte that is not valid becomes a replacement character, which is harmless in a comment or a string.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
  };
}
