import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../io/files.js';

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
      writeFileSync(path, `${process.pid} ${birthOf(process.pid) ?? ''}`, { flag: 'wx' });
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
    const [id, birth] = readFileSync(path, 'utf8').trim().split(' ');
    const owner = Number(id);
    // Process ids start over at a boot, so an older lock may name a stranger.
    const sinceBoot = statSync(path).mtimeMs > Date.now() - uptime() * 1000;
    if (!Number.isInteger(owner) || owner <= 0 || owner === process.pid || !sinceBoot) return false;
    return isAlive(owner) && birthOf(owner) === birth;
  } catch {
    return false;
  }
}

/** When a process began, where the system tells. It sets a running owner apart from a dead one not yet reaped, or a stranger with his id. */
function birthOf(processId: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${processId}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? 'dead' : fields[19];
  } catch {
    return undefined;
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
    // A save that is not written yet has no real path, but its folder has.
    return `${existsSync(save) ? realpathSync(save) : join(realpathSync(dirname(save)), basename(save))}.lock`;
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
