import { InputError } from '../../core/errors.js';
import { MEGABYTE } from '../../core/storage/decode.js';
import { figure } from '../../core/text/format.js';

/** A file or a folder, on a disk or in a zip. Nothing is read until it is needed. Both methods throw `InputError`. */
export type Item = FileItem | FolderItem;

export interface FileItem {
  readonly name: string;
  /** Refuses a file that has more than `limit` bytes. */
  read(limit: number): Uint8Array;
}

interface FolderItem {
  readonly name: string;
  list(): readonly Item[];
}

export const LIMITS = {
  fileBytes: MEGABYTE / 4,
  /** This limit and the next count all of a hand-in's TypeScript files that are read. */
  codeBytes: MEGABYTE,
  codeFiles: 100,
  /** This counts the files and folders of every kind, apart from the skipped ones. */
  items: 5000,
  folderDepth: 12,
  zipDepth: 3,
  /** This counts all the zips in one hand-in together. */
  zipBytes: 100 * MEGABYTE,
  classZipBytes: 1000 * MEGABYTE,
  zipEntries: 500_000,
};

/** Tools and operating systems make these files and folders. A name that begins with one dot is hidden. */
export function isSkipped(name: string): boolean {
  return /^(\.(?!\.$).*|__MACOSX|node_modules|dist)$/s.test(name);
}

export const isCode = ({ name }: Item): boolean => /(?<!\.d)\.ts(\.txt)?$/i.test(name);

export const isZip = ({ name }: Item): boolean => /\.zip$/i.test(name);

/** These archives can't be opened. */
export const isOtherArchive = ({ name }: Item): boolean => /\.(rar|7z|tar|t?gz)$/i.test(name);

export function tooMany(limit: number, things: string): InputError {
  return new InputError(`there are more than ${figure(limit)} ${things}, which is the limit.`);
}

/** Stands for a link. A link is never followed, because it could lead to the teacher's files or to another student's. */
export function linkNamed(name: string): FileItem & { readonly isLink: true } {
  const read = (): never => {
    throw new InputError('this is a link, and links are not followed. Hand in the file itself.');
  };
  return { name, read, isLink: true };
}

/** Sorts files whose names are whole paths, such as `work/cave.ts`, into folders. Windows may write backslashes. */
export function intoFolders(files: readonly FileItem[]): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, FileItem[]>();
  for (const file of files) {
    const [, name = '', rest] = /^(?:\.*[/\\])*([^/\\]*)(?:[/\\](.*))?$/s.exec(file.name.normalize()) ?? [];
    if (name === '' || isSkipped(name)) continue;
    if (rest === undefined) {
      items.push({ ...file, name });
      continue;
    }
    const inside = folders.get(name) ?? [];
    if (!folders.has(name)) items.push({ name, list: () => intoFolders(inside) });
    folders.set(name, inside);
    inside.push({ ...file, name: rest });
  }
  return items;
}
