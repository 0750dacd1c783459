// The name of an automatic save is its family, the date on which it began, and some random letters. A family is a group
// of saves that the same command may resume, such as all the games of Caves that use one mod.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { quietly } from '../io/files.js';
import { anySeed } from '../io/flags.js';

export const home: string = resolve(process.env.UNDERHALL_HOME || envPaths('underhall', { suffix: '' }).data);
export const savesFolder: string = join(home, 'saves');

export function newSavePath(family: string): string {
  return join(savesFolder, `${family}-${new Date().toISOString().slice(0, 10)}-${anySeed()}.save`);
}

/** Returns the family of an automatic save, or undefined for any other file. */
export function familyOfSave(path: string): string | undefined {
  const ours = dirname(resolve(path)) === savesFolder && existsSync(path);
  return ours ? /^(.+)-\d{4}-\d\d-\d\d-\w+\.save$/.exec(basename(path))?.[1] : undefined;
}

export interface StoredSave {
  readonly path: string;
  readonly played: number;
  readonly bytes: number;
}

/** Lists the saves whose names start with `prefix`, the last played first. Throws if the folder can't be read. */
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

/** Returns the paths from `storedSaves`. If the folder can't be read, the list is empty, so a game can still start. */
export function listSaves(prefix = ''): string[] {
  return quietly(() => storedSaves(prefix))?.map(({ path }) => path) ?? [];
}
