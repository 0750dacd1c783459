import { isAbsolute, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { isFolder } from '../io/files.js';

/**
 * Turns the names that a teacher typed into files. A folder stands for every file in it, at any depth. Wildcards are
 * expanded here because no Windows shell does it. A name that leads to no file stays, so that it gets an error row.
 */
export function filesNamed(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const matches = /[*?]/.test(name) ? find(patternOf(name).replace(/\\([*?])/g, '$1'), false) : [];
    return (matches.length > 0 ? matches : [name]).flatMap(filesIn);
  });
}

function filesIn(path: string): string[] {
  const files = isFolder(path) ? find(`${patternOf(path)}/**`, true) : [];
  return files.length > 0 ? files : [path];
}

/** Finds the files that match a pattern. Hidden files, locks and the arena's logs are not handed-in work, so are skipped. */
function find(pattern: string, onlyFiles: boolean): string[] {
  return globSync(pattern, { onlyFiles, expandDirectories: false, absolute: isAbsolute(pattern) })
    .filter((path) => !/(\.lock|bot\d+-game\d+\.log)$/.test(path))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

function patternOf(path: string): string {
  return escapePath(path.replaceAll(sep, '/').replace(/(?<=.)\/+$/, ''));
}
