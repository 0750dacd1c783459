import { InputError, inFile } from '../../core/errors.js';
import { MEGABYTE } from '../../core/storage/decode.js';
import { looseName } from '../files.js';
import { type FileItem, type Item, isCode, isOtherArchive, isZip, LIMITS, tooMany } from './items.js';
import { itemsInZip } from './zip.js';

/** A TypeScript file of a hand-in. `folder` is empty or ends with a slash. A zip counts as a folder. */
export interface Found {
  readonly folder: string;
  readonly file: FileItem;
}

/** Removes what course sites and computers add to a name, as in `cave-1.ts`, `cave (1).ts`, `cave 2.ts`, `cave.ts.ts`. */
export function withoutCopyNumber(name: string): string {
  return name.replace(/([- ]\d+| ?\(\d+\))*\.ts(\.txt|\.ts)?$/i, '.ts');
}

/** Returns the file of the assignment that a student means by this name, if there is one. */
export function meantBy(name: string, wanted: readonly string[]): string | undefined {
  const plain = withoutCopyNumber(name);
  return plain.endsWith('.ts') ? wanted.find((file) => looseName(file) === looseName(plain)) : undefined;
}

/** Finds a hand-in's TypeScript files. Unless `opensAll` is true, its zips are opened only while a file is missing. */
export function findCode(items: readonly Item[], wanted: readonly string[], opensAll = false): Found[] {
  const found: Found[] = [];
  const zips: (Found & { depth: number; zipDepth: number })[] = [];
  let hint: string | undefined;
  let [seen, zipBytes] = [0, 0];

  function search(inside: readonly Item[], folder: string, depth: number, zipDepth: number): void {
    seen += inside.length;
    if (seen > LIMITS.items) throw tooMany(LIMITS.items, 'files and folders');
    for (const item of inside.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      if ('list' in item) {
        const list = (): readonly Item[] => {
          if (depth >= LIMITS.folderDepth) throw tooMany(LIMITS.folderDepth, 'folders inside one another');
          return item.list();
        };
        search(inFile(folder + item.name, list), `${folder}${item.name}/`, depth + 1, zipDepth);
      } else if (isZip(item)) zips.push({ folder, file: item, depth, zipDepth });
      else if (isCode(item)) found.push({ folder, file: item });
      else if ('isLink' in item) hint ??= `${folder}${item.name} is a link, and links are not followed.`;
      else if (isOtherArchive(item)) hint ??= `${folder}${item.name} is an archive that can't be opened. Use a zip.`;
    }
  }

  search(items, '', 0, 0);
  const isComplete = (): boolean => wanted.every((name) => found.some(({ file }) => meantBy(file.name, [name])));
  let openedDepth = -1;
  // This loop also visits the zips that are added while it runs.
  for (const { folder, file, depth, zipDepth } of zips) {
    // Zips at the same depth are all opened, because two of them may hold different work.
    if (!opensAll && zipDepth > openedDepth && isComplete()) break;
    openedDepth = zipDepth;
    const open = (): Item[] => {
      if (zipDepth >= LIMITS.zipDepth) throw tooMany(LIMITS.zipDepth, 'zips inside one another');
      const bytes = file.read(LIMITS.zipBytes);
      zipBytes += bytes.length;
      if (zipBytes > LIMITS.zipBytes) throw tooMany(LIMITS.zipBytes / MEGABYTE, 'MB of zips');
      return itemsInZip(bytes);
    };
    search(inFile(folder + file.name, open), `${folder}${file.name}/`, depth, zipDepth + 1);
  }
  if (found.some(({ file }) => meantBy(file.name, wanted))) return found;
  throw new InputError(`none of the assignment's files is here. ${hint ?? `The first of them is ${wanted[0]}.`}`);
}
