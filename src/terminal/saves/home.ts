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

export interface StoredSave {
  readonly path: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  readonly bytes: number;
}

/** The saves whose names start so, the last played first. Throws if there is a folder that can't be read. */
export function storedSaves(prefix = ''): StoredSave[] {
  return (statSync(savesFolder, { throwIfNoEntry: false }) ? readdirSync(savesFolder) : [])
    .filter((name) => name.startsWith(prefix) && name.endsWith('.save'))
    .map((name) => {
      const path = join(savesFolder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return { path, played: stats?.mtimeMs ?? 0, bytes: stats?.size ?? 0 };
    })
    .sort((a, b) => b.played - a.played);
}

/** The paths of those saves, for a game that must start whatever is wrong with the folder. */
export function listSaves(prefix = ''): string[] {
  try {
    return storedSaves(prefix).map(({ path }) => path);
  } catch {
    // The first write meets the same trouble, and tells the player.
    return [];
  }
}
