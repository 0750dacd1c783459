import { isAbsolute, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

/** Expands `*` and `?`, because Windows shells don't. Returns nothing if the name has neither of them. */
export function matchesOf(name: string): string[] {
  return /[*?]/.test(name) ? find(patternOf(name).replace(/\\([*?])/g, '$1'), false) : [];
}

/** Finds every file in a folder, at any depth. */
export function filesUnder(folder: string): string[] {
  return find(`${patternOf(folder)}/**`, true);
}

/** Hidden files are skipped. */
function find(pattern: string, onlyFiles: boolean): string[] {
  return globSync(pattern, { onlyFiles, expandDirectories: false, absolute: isAbsolute(pattern) }).sort(byName);
}

function patternOf(path: string): string {
  return escapePath(path.replaceAll(sep, '/').replace(/(?<=.)\/+$/, ''));
}
