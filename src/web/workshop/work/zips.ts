// This file reads and makes hand-ins. It is loaded when the student first needs it.
import { catchInputError, expected, InputError } from '../../../core/errors.js';
import { checkFileSize } from '../../../core/storage/decode.js';
import { count, list, printable } from '../../../core/text/format.js';
import type { Assignment } from '../../../workshop/assignment.js';
import { ASSIGNMENTS } from '../../../workshop/assignments/list.generated.js';
import type { Files } from '../../../workshop/files.js';
import { type HandIn, handInsIn } from '../../../workshop/hand-in/class.js';
import { readHandIn, readUploads } from '../../../workshop/hand-in/index.js';
import { type FileItem, isZip, LIMITS } from '../../../workshop/hand-in/items.js';
import { findCode, meantBy, withoutCopyNumber } from '../../../workshop/hand-in/search.js';
import { zipOf } from '../../../workshop/hand-in/zip.js';
import { starterFolder } from '../../../workshop/starter.js';
import { problemsOf, readUpload } from '../../ui/transfer.js';
import { codeIn } from './work.js';

/** This many hand-ins of a class are enough to tell which assignment the class was set. */
const SAMPLE = 5;

/** One student's work in the files that were chosen. */
export interface Upload {
  readonly name: string;
  /** Throws `InputError`. */
  read(): Files;
}

export interface Uploads {
  readonly assignment: Assignment;
  /** A course site's zip has an upload for each student. */
  readonly uploads: readonly Upload[];
}

/** Makes a zip that also opens in an editor. The problems say why a marker could not read the zip. */
export function packWork(assignment: Assignment, files: Files): { bytes: Uint8Array; problems: readonly string[] } {
  const bytes = zipOf({ ...starterFolder(assignment), ...files });
  try {
    readUploads([{ name: `${assignment.name}.zip`, bytes }], assignment);
    return { bytes, problems: [] };
  } catch (error) {
    return { bytes, problems: problemsOf(error) };
  }
}

/** Finds out which assignment the files are for, and whose work they hold. A tie goes to `shown`. Throws `InputError`. */
export async function unpackWork(chosen: readonly File[], shown: Assignment | undefined): Promise<Uploads> {
  // A folder or a picture may be dropped with the code. Nothing in those is needed.
  const items = await Promise.all(chosen.filter(({ name }) => /\.(zip|ts|ts\.txt)$/i.test(name)).map(itemOf));
  if (items.length === 0)
    throw new InputError(
      'The Workshop opens a zip, or files whose names end in .ts. For a folder, choose the files in it.',
    );
  let best = shown && fitOf(items, shown);
  if (!best || best.fit < best.assignment.files.length) {
    // Another assignment may fail to load while the student is offline. That must not stop this one.
    const loaded = await Promise.all(Object.values(ASSIGNMENTS).map((load) => load().catch(() => shown)));
    for (const each of loaded.flatMap((assignment) => (assignment ? fitOf(items, assignment) : [])))
      if (!best || each.fit > best.fit) best = each;
  }
  const { assignment, handIns, fit } = expected(best);
  // Loose files that belong to no assignment are files that the student added.
  const added = items.map(({ name }) => withoutCopyNumber(name)).filter((name) => /(?<!\.d)\.ts$/.test(name));
  const wanted = shown && fit === 0 && added.length > 0 ? { files: added, starter: {} } : assignment;
  const read = ({ items }: HandIn): Files => codeIn(readHandIn(items, wanted));
  return { assignment, uploads: handIns.map((handIn) => ({ name: printable(handIn.name), read: () => read(handIn) })) };
}

async function itemOf(file: File): Promise<FileItem> {
  const bytes = await readUpload(file, LIMITS.classZipBytes);
  const read = (limit: number): Uint8Array => {
    checkFileSize(bytes.length, limit);
    return bytes;
  };
  return { name: file.name, read };
}

/** Splits the items into hand-ins. `fit` counts the assignment's files in the fullest hand-in. */
function fitOf(
  items: readonly FileItem[],
  assignment: Assignment,
): { assignment: Assignment; handIns: HandIn[]; fit: number } {
  const { files } = assignment;
  const inZips = items.every(isZip) ? items.flatMap((zip) => handInsIn(zip, assignment)) : [];
  const name = items.length > 3 ? count(items.length, 'file') : list(items.map((item) => item.name));
  const handIns = inZips.length > 1 ? inZips : [{ name, items }];
  const fits = handIns.slice(0, SAMPLE).map((handIn) => {
    const found = catchInputError(() => findCode(handIn.items, files)) ?? [];
    return files.filter((wanted) => found.some(({ file }) => meantBy(file.name, [wanted]))).length;
  });
  return { assignment, handIns, fit: Math.max(...fits) };
}
