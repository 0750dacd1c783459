// A program that has a save open writes its process id to `FILE.lock`. The lock counts only while that process lives.
// proper-lockfile won't do: it goes by a lock's age, so after a kill nobody can open the save for some seconds.

import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf, faultOf, quietly } from '../io/files.js';

/** A new lock is empty for a moment. An empty lock that is older than this was left by a crash. */
const WRITING_MS = 2000;

const held = new Set<string>();
process.on('exit', () => held.forEach(remove));

/** Claims a save, or returns false if another program has it. A disk that can't be written does not stop the claim. */
export function lock(save: string): boolean {
  const path = lockPath(save);
  // A lock that can't be read or removed would keep the save shut for ever, so it is ignored.
  let isStuck = false;
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      writeFileSync(path, `${process.pid} ${birthOf(process.pid) ?? ''}`, { flag: 'wx' });
      held.add(path);
      return true;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') return true;
      const state = stateOf(path);
      if (state === 'held') return false;
      isStuck = state === 'unreadable' || (state === 'abandoned' && !remove(path));
    }
  }
  return isStuck;
}

export function unlock(save: string): void {
  const path = lockPath(save);
  if (held.delete(path)) remove(path);
}

/** Whether another program that is still running has the save open. */
export function isLocked(save: string): boolean {
  return stateOf(lockPath(save)) === 'held';
}

function stateOf(path: string): 'free' | 'held' | 'abandoned' | 'unreadable' {
  let text: string;
  let age: number;
  try {
    text = readFileSync(path, 'utf8');
    age = Date.now() - statSync(path).mtimeMs;
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? 'free' : 'unreadable';
  }
  if (text === '') return Math.abs(age) < WRITING_MS ? 'held' : 'abandoned';
  const [id, birth] = text.trim().split(' ');
  const owner = Number(id);
  // Process ids start again when the computer does, so an older lock may name an unrelated process.
  const namesAnother = Number.isInteger(owner) && owner > 0 && owner !== process.pid && age < uptime() * 1000;
  return namesAnother && isAlive(owner) && birthOf(owner) === birth ? 'held' : 'abandoned';
}

/** On Linux, returns the time at which a process began. It tells a lock's owner from a later process with the same id. */
function birthOf(processId: number): string | undefined {
  const stat = quietly(() => readFileSync(`/proc/${processId}/stat`, 'utf8'));
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  // The state Z means that the process has ended, though the system still lists it.
  return fields?.[0] === 'Z' ? 'dead' : fields?.[19];
}

function isAlive(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Links are followed, so that two paths to one save share one lock. For a new save, only the folder can be a link. */
function lockPath(save: string): string {
  const follow = (): string =>
    existsSync(save) ? realpathSync(save) : join(realpathSync(dirname(save)), basename(save));
  return `${quietly(follow) ?? save}.lock`;
}

/** Returns whether the lock is gone. A lock that stays does no harm, because it stops counting when its process ends. */
function remove(path: string): boolean {
  return !faultOf(() => rmSync(path, { force: true }));
}
