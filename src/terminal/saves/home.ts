// The folder of automatic saves. A save's name is its game, what it belongs to, and when it began.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { anySeed } from '../io/flags.js';

export const home: string = resolve(process.env.UNDERHALL_HOME || envPaths('underhall', { suffix: '' }).data);
export const savesFolder: string = join(home, 'saves');

export function newSavePath(family: string): string {
  return join(savesFolder, `${family}-${new Date().toISOString().slice(0, 10)}-${anySeed()}.save`);
}

/** The start of an automatic save's name, or nothing for any other file. */
export function familyOf(path: string): string | undefined {
  const ours = dirname(resolve(path)) === savesFolder && existsSync(path);
  return ours ? /^(.+)-\d{4}-\d\d-\d\d-\w+\.save$/.exec(basename(path))?.[1] : undefined;
}

/** The saves whose names start so, the last played first. */
export function listSaves(prefix = ''): string[] {
  try {
    return readdirSync(savesFolder)
      .filter((name) => name.startsWith(prefix) && name.endsWith('.save'))
      .map((name) => join(savesFolder, name))
      .map((path) => ({ path, played: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.played - a.played)
      .map(({ path }) => path);
  } catch {
    // No folder means no saves. If it can't be made either, the first write will say so.
    return [];
  }
}
