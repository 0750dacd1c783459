// A hand-in is one student's work. It may be wrapped in folders and zips, and a course site may have renamed its files.
// This folder finds the assignment's files in it. It reads only what it needs, and refuses what is past `LIMITS`.
// `class.ts` splits a whole class's download into hand-ins.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { catchInputError, InputError, inFile } from '../../core/errors.js';
import { checkFileSize, MEGABYTE } from '../../core/storage/decode.js';
import type { Assignment } from '../assignment.js';
import { type Files, importsIn, looseName, resolveImport } from '../files.js';
import { type Item, intoFolders, LIMITS, tooMany } from './items.js';
import { type Found, findCode, meantBy, withoutCopyNumber } from './search.js';

type Wanted = Pick<Assignment, 'files' | 'starter'>;

const ONE_FOLDER = "Put the assignment's files in one folder, with their proper names, and mend the imports.";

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
export function readHandIn(items: readonly Item[], assignment: Wanted): Files {
  const { files: wanted, starter } = assignment;
  const files = filesIn(findCode(items, wanted), assignment);
  if (wanted.some((name) => files[name] !== starter[name])) return files;
  // Only the starter was found, so the work may be in a zip beside it.
  const withZips = catchInputError(() => findCode(items, wanted, true));
  return withZips ? filesIn(withZips, assignment) : files;
}

function filesIn(found: readonly Found[], { files: wanted, starter }: Wanted): Files {
  const textOf = newReader();
  const copies = found.flatMap((each) => {
    const name = meantBy(each.file.name, wanted);
    return name ? [{ ...each, name, text: textOf(each) }] : [];
  });
  // An untouched copy of the starter never takes the place of the student's work.
  const worked = copies.filter(({ name, text }) => text !== starter[name]);
  const home = fullestFolder(copies, worked);

  const files = new Map(copies.filter(({ folder }) => folder === home).map(({ name, text }) => [name, text]));
  // Any copy with work in it might be the one that the student meant, whichever folder it is in.
  for (const copy of worked) {
    const other = worked.find(({ name, text }) => name === copy.name && text !== copy.text);
    if (other) throw rivalry(copy, other, copy.name);
    // The files are checked in one folder, under their proper names. An import that needs another place would fail.
    for (const specifier of importsIn(copy.text).filter((each) => !resolveImport(copy.name, each, wanted))) {
      const target = resolveImport(pathOf(copy), specifier, copies.map(pathOf));
      if (target) throw new InputError(`${pathOf(copy)} imports ${target}. ${ONE_FOLDER}`);
    }
    files.set(copy.name, copy.text);
  }

  const others = found.filter(({ file }) => !meantBy(file.name, wanted));
  for (const name of wanted) {
    const own = worked.find((copy) => copy.name === name);
    // A file such as `cave-final.ts` may be another version of `cave.ts`. If `cave.ts` has no work, any file may be.
    const isAlike = ({ file }: Found): boolean => looseName(file.name).startsWith(looseName(name));
    const exported = exportsIn(starter[name])[0];
    for (const stray of others.filter((each) => isAlike(each) || (!own && each.folder.startsWith(home)))) {
      const text = textOf(stray);
      if (!exported || !exportsIn(text).includes(exported) || text === starter[name] || text === own?.text) continue;
      if (own && exportsIn(own.text).includes(exported)) throw rivalry(own, stray, name);
      if (own) continue;
      const state = files.has(name) ? 'not begun' : 'missing';
      throw new InputError(`${pathOf(stray)} exports ${exported}, but ${name} is ${state}. Put that code in ${name}.`);
    }
  }

  const code = [...files.values()].join('\n');
  for (const extra of others.filter(({ folder }) => folder.startsWith(home))) {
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

function rivalry(one: Found, other: Found, name: string): InputError {
  return new InputError(`${pathOf(one)} and ${pathOf(other)} could both be ${name}. Keep only one.`);
}

/** Lists the classes and functions that a file declares and exports. */
function exportsIn(code = ''): string[] {
  return code.match(/(?<=^[ \t]{0,8}export (?:default |abstract )?(?:class|function) )\w+/gm) ?? [];
}

/** Of the folders with any work in them, picks the one with the most files of the assignment, and then the outermost. */
function fullestFolder(copies: readonly Found[], worked: readonly Found[]): string {
  const sizeOf = (folder: string): number => copies.filter((copy) => copy.folder === folder).length;
  const folders = (worked.length > 0 ? worked : copies).map(({ folder }) => folder);
  return folders.toSorted((a, b) => sizeOf(b) - sizeOf(a) || a.length - b.length)[0] ?? '';
}

/** Returns a function that reads each file of code once, and holds all the files that it reads to the limits. */
function newReader(): (found: Found) => string {
  let [files, total] = [0, 0];
  const texts = new Map<Found, string>();
  const read = (found: Found): string => {
    if (++files > LIMITS.codeFiles) throw tooMany(LIMITS.codeFiles, 'TypeScript files');
    const bytes = inFile(pathOf(found), () => found.file.read(LIMITS.fileBytes));
    total += bytes.length;
    if (total > LIMITS.codeBytes) throw tooMany(LIMITS.codeBytes / MEGABYTE, 'MB of TypeScript');
    // A byte that is not valid becomes a replacement character, which is harmless in a comment or a string.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
  };
  return (found) => {
    const text = texts.get(found) ?? read(found);
    texts.set(found, text);
    return text;
  };
}
