import { existsSync, statSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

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

/** Hidden files, the locks of open saves and the arena's logs are nobody's work. */
function find(pattern: string, onlyFiles: boolean): string[] {
  return globSync(pattern, { onlyFiles, expandDirectories: false, absolute: isAbsolute(pattern) })
    .filter((path) => !/(\.lock|bot\d+-game\d+\.log)$/.test(path))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

function patternOf(path: string): string {
  return escapePath(path.replaceAll(sep, '/').replace(/(?<=.)\/+$/, ''));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
