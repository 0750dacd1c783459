import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { InputError, inFile } from '../../core/errors.js';
import { checkFileSize } from '../../core/storage/decode.js';
import { list, quote } from '../../core/text/format.js';
import type { Assignment } from '../../workshop/assignment.js';
import { ASSIGNMENTS } from '../../workshop/assignments/list.generated.js';
import type { Files } from '../../workshop/files.js';
import { readHandIn } from '../../workshop/hand-in/index.js';
import { type Item, isSkipped, linkNamed } from '../../workshop/hand-in/items.js';
import { explainFileError } from '../io/files.js';

/** Loads the assignment that the user named. Throws `InputError`. */
export function loadAssignment(name: string): Promise<Assignment> {
  const load = new Map(Object.entries(ASSIGNMENTS)).get(name.toLowerCase());
  if (load) return load();
  throw new InputError(`There is no assignment ${quote(name)}. Choose ${list(Object.keys(ASSIGNMENTS), 'or')}.`);
}

/** Reads one student's work from a folder or a zip. Throws `InputError`. */
export function readWork(path: string, assignment: Assignment): Files {
  const item = itemAt(path);
  if (!('list' in item)) return readHandIn([item], assignment);
  return inFile(resolve(path), () => readHandIn(item.list(), assignment));
}

/** Opens a path that the user typed. Only here is a link followed. Throws `InputError`. */
export function itemAt(path: string): Item {
  const stats = explainFileError(`${path}: can't be read`, () => statSync(path));
  return itemOf(Buffer.from(path), basename(resolve(path)), stats);
}

/** The path is kept as bytes, because a name that was unpacked from a zip may not be UTF-8. */
function itemOf(path: Buffer, name: string, kind: Pick<Dirent, 'isDirectory' | 'isFile' | 'isSymbolicLink'>): Item {
  if (kind.isSymbolicLink()) return linkNamed(name);
  const listItems = (): Item[] =>
    readdirSync(path, { withFileTypes: true, encoding: 'buffer' })
      .filter((entry) => !isSkipped(String(entry.name)))
      .map((entry) =>
        itemOf(Buffer.concat([path, Buffer.from(sep), Buffer.from(entry.name)]), String(entry.name).normalize(), entry),
      );
  if (kind.isDirectory()) return { name, list: () => explainFileError("it can't be read", listItems) };
  const read = (limit: number): Uint8Array => {
    if (!kind.isFile()) throw new InputError('it is not a plain file.');
    checkFileSize(statSync(path).size, limit);
    return readFileSync(path);
  };
  return { name, read: (limit) => explainFileError("it can't be read", () => read(limit)) };
}
