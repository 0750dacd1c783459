// A program that has a save open writes its process id to `FILE.lock`. The lock is valid only while that process runs.
// The proper-lockfile package is not used: it checks a lock's age, so after a kill the save stays locked for seconds.

import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf, faultOf, quietly } from '../io/files.js';

/** A new lock file is empty for a moment. If it is still empty after this time, its program has crashed. */
const WRITING_MS = 2000;

const held = new Set<string>();
process.on('exit', () => held.forEach(remove));

/** Locks a save. Returns false if another program has locked it, but true if the lock file can't be written. */
export function lock(save: string): boolean {
  const path = lockPath(save);
  // A lock file that can't be read or removed would block the save permanently, so it is ignored.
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
  // Ignore a lock from before the computer last started, because an unrelated process may have the same id.
  const namesAnother = Number.isInteger(owner) && owner > 0 && owner !== process.pid && age < uptime() * 1000;
  return namesAnother && isAlive(owner) && birthOf(owner) === birth ? 'held' : 'abandoned';
}

/** On Linux, returns when a process began. This shows whether a later process has reused a lock's process id. */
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

/** Returns the lock file's path. Symbolic links are resolved, so that two paths to one save share one lock. */
function lockPath(save: string): string {
  const follow = (): string =>
    existsSync(save) ? realpathSync(save) : join(realpathSync(dirname(save)), basename(save));
  return `${quietly(follow) ?? save}.lock`;
}

/** Deletes a lock file, and returns true if that worked. If it stays, it becomes invalid when its process ends. */
function remove(path: string): boolean {
  return !faultOf(() => rmSync(path, { force: true }));
}
