import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf } from '../files.js';

const held = new Set<string>();
process.on('exit', () => held.forEach(remove));

/**
 * Claims a save for this process with a file that holds its id, and says whether it could. Where no lock can be
 * written, the save can't be either, and writing it will say so.
 */
export function lock(save: string): boolean {
  const path = lockPath(save);
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      writeFileSync(path, String(process.pid), { flag: 'wx' });
      held.add(path);
      return true;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') return true;
      if (isLocked(save)) return false;
      remove(path);
    }
  }
  return true;
}

export function unlock(save: string): void {
  const path = lockPath(save);
  if (held.delete(path)) remove(path);
}

/** Whether another living program holds the save. A killed one's lock counts for nothing. */
export function isLocked(save: string): boolean {
  const path = lockPath(save);
  try {
    const owner = Number(readFileSync(path, 'utf8'));
    // Process ids start over at a boot, so an older lock may name a stranger.
    const sinceBoot = statSync(path).mtimeMs > Date.now() - uptime() * 1000;
    return Number.isInteger(owner) && owner > 0 && owner !== process.pid && sinceBoot && isAlive(owner);
  } catch {
    return false;
  }
}

function isAlive(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Two links to one save must meet at one lock. */
function lockPath(save: string): string {
  try {
    return `${realpathSync(save)}.lock`;
  } catch {
    return `${save}.lock`;
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // A lock that stays behind names a dead process, and holds nobody up.
  }
}
