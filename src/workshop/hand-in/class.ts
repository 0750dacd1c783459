import { catchInputError } from '../../core/errors.js';
import type { Assignment } from '../assignment.js';
import { type FileItem, type Item, isCode, isOtherArchive, isZip, LIMITS } from './items.js';
import { findCode, meantBy } from './search.js';
import { itemsInZip } from './zip.js';

/** One student's folders and files. Nothing in them has been checked yet: `readHandIn` does that. */
export interface HandIn {
  readonly name: string;
  readonly items: readonly Item[];
  /** A course site has given the name, so the name is certainly a student's. */
  readonly isFromSite?: boolean;
}

type Wanted = Pick<Assignment, 'name' | 'files'>;

/** Each pattern splits a name that a course site has made into the student and the student's own name for the file. */
const SITE_NAMES = [
  // Moodle: "Ada Byron_123_assignsubmission_file_" is a folder, or the start of a file's name.
  /^(.+_\d+)_assignsubmission_[a-z]+_?(.*)$/s,
  // Blackboard: "Caves_abyron_attempt_2026-03-01-12-00-00_cave.ts". Each attempt is a hand-in.
  /^[^_]*_(.+_attempt_\d{4}(?:-\d\d){5})_?(.*)$/s,
];

/** Canvas: "byronada_123_456_cave.ts" or "byronada_LATE_123_456_cave.ts". The first number is the student's. */
const CANVAS_NAME = /^(.+?_\d{3,})_\d{3,}_(.+)$/s;

/** A new Canvas site has short numbers. A student's own name for a file, such as `hw_1_2_final.zip`, may look the same. */
const SHORT_CANVAS_NAME = /^(.+?_\d+)_\d+_(.+)$/s;

const GRADESCOPE_LIST = 'submission_metadata.yml';

/** Splits a folder or a zip into hand-ins. If it holds only one student's work, that is the one hand-in. */
export function handInsIn(item: Item, assignment: Wanted): HandIn[] {
  let alone = handInOf(item);
  let inside = contentsOf(item, LIMITS.classZipBytes) ?? [];
  let isOnDisk = 'list' in item;
  for (let depth = 0; depth < LIMITS.zipDepth; depth++) {
    const fromSite = siteHandIns(inside, assignment);
    if (fromSite) return fromSite;
    const parts = inside.filter(isPart);
    const loose = inside.filter((each) => !isPart(each) && meantBy(each.name, assignment.files));
    const withWork = parts.filter((part) => mayHoldWork(part, assignment));
    // One student's project may have folders such as `src` and `docs`.
    const isProject = withWork.length === 1 && withWork.every((part) => isProjectFolder(part, assignment));
    if (isProject || (loose.length > 0 && withWork.length < 2)) break;
    const [only] = parts;
    if (!only) break;
    if (parts.length > 1) {
      const handIns = parts.flatMap((part) => {
        // A part may be a whole download. But one match could be a student's own name for a zip, such as a date.
        const group = siteHandIns(contentsOf(part) ?? [], assignment) ?? [];
        return group.length > 1 ? group : [handInOf(part)];
      });
      // Code that is in no student's folder gets a row too, so that the teacher sees it.
      const code = inside.filter((each) => !isPart(each) && isCode(each));
      return [...handIns, ...(loose.length > 0 ? [{ name: nameOf(item), items: code }] : code.map(handInOf))];
    }
    // A class's folder may hold only one hand-in so far. The name of a zip is more telling than the names inside it.
    if (depth === 0 && 'list' in item) alone = handInOf(only);
    // A zip in a zip gets the lower limit, because a small zip can unpack to a huge one.
    inside = contentsOf(only, isOnDisk ? LIMITS.classZipBytes : LIMITS.zipBytes) ?? [];
    isOnDisk &&= 'list' in only;
  }
  return [alone];
}

const nameOf = (item: Item): string => ('list' in item ? item.name : item.name.replace(/\.zip$/i, ''));

/** Every folder, archive and link in a class's folder gets a row, so that no student is left out in silence. */
const isPart = (item: Item): boolean => 'list' in item || 'isLink' in item || isZip(item) || isOtherArchive(item);

const handInOf = (item: Item): HandIn => ({
  name: nameOf(item),
  items: 'list' in item ? (contentsOf(item) ?? [item]) : [item],
});

/** Returns undefined if the item can't be opened. The cause is reported later, when the hand-in is read. */
function contentsOf(item: Item, limit = LIMITS.zipBytes): readonly Item[] | undefined {
  return catchInputError(() => ('list' in item ? item.list() : isZip(item) ? itemsInZip(item.read(limit)) : undefined));
}

function mayHoldWork(part: Item, { files }: Wanted): boolean {
  return !('list' in part) || catchInputError(() => findCode([part], files)) !== undefined;
}

function isProjectFolder(part: Item, assignment: Wanted): boolean {
  const name = nameOf(part).toLowerCase();
  if (name !== assignment.name) return ['src', 'source', 'code', 'work'].includes(name);
  // A teacher may also name the folder of a whole class after the assignment.
  return (contentsOf(part) ?? []).filter((each) => isPart(each) && mayHoldWork(each, assignment)).length < 2;
}

/** Groups the items by student, if a course site has named them. */
function siteHandIns(inside: readonly Item[], assignment: Wanted): HandIn[] | undefined {
  const list = inside.find((item): item is FileItem => item.name === GRADESCOPE_LIST && 'read' in item);
  if (list) return gradescopeHandIns(inside.filter(isPart), list);
  const students = new Map<string, Item[]>();
  const others: Item[] = [];
  const patterns = [...SITE_NAMES];
  if (isCanvas(inside, assignment)) patterns.push(CANVAS_NAME);
  if (isShortCanvas(inside)) patterns.push(SHORT_CANVAS_NAME);
  for (const item of inside) {
    const [, student, name] = patterns.map((pattern) => pattern.exec(item.name)).find(Boolean) ?? [];
    if (!student) others.push(item);
    else {
      const key = student.replace(/_late(?=_\d+$)/i, '');
      const items = students.get(key) ?? [];
      items.push(...(name ? [{ ...item, name }] : handInOf(item).items));
      students.set(key, items);
    }
  }
  if (students.size === 0) return undefined;
  return [
    ...Array.from(students, ([name, items]) => ({ name, items, isFromSite: true })),
    ...others.filter((item) => isPart(item) || isCode(item)).map(handInOf),
  ];
}

/** A photograph, a dated backup or a course's own rule may also give a file a name with two long numbers. */
function isCanvas(inside: readonly Item[], { files }: Wanted): boolean {
  const named = inside.filter((item) => CANVAS_NAME.test(item.name));
  if (named.some(isCode)) return true;
  // Canvas gives each zip a number of its own, and leaves no file with a plain name such as `cave.ts`.
  const starts = named.filter(isPart).map(({ name }) => /^.+?_\d{3,}_\d{3,}_/s.exec(name)?.[0]);
  return (
    starts.length > 0 && new Set(starts).size === starts.length && !inside.some(({ name }) => meantBy(name, files))
  );
}

/** Canvas names every file that could hold work, and gives each file a number of its own. */
function isShortCanvas(inside: readonly Item[]): boolean {
  const named = inside.filter((item) => SHORT_CANVAS_NAME.test(item.name) || isPart(item) || isCode(item));
  const numbers = named.map((item) => ('list' in item ? undefined : /^.+?_\d+_(\d+)_./s.exec(item.name)?.[1]));
  return !numbers.includes(undefined) && new Set(numbers).size === numbers.length;
}

/** Gradescope's folders have only numbers. Its list gives the first student of each, as the first `:name:` line. */
function gradescopeHandIns(folders: readonly Item[], list: FileItem): HandIn[] {
  const text = new TextDecoder().decode(catchInputError(() => list.read(LIMITS.zipBytes)));
  const students = new Map(
    text.split(/^(?=\S)/m).map((entry) => [entry.split(':', 1)[0], /:name: ['"]?(.*?)['"]?$/m.exec(entry)?.[1]]),
  );
  return folders.map(handInOf).map(({ name, items }) => {
    const student = students.get(name);
    return { name: student ? `${student}_${name.replace('submission_', '')}` : name, items, isFromSite: true };
  });
}
