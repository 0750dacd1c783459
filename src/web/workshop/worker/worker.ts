// This file runs in a web worker, so that typing never waits for a check. One worker holds TypeScript and the checker, and
// a second worker plays the student's game. The page calls their functions through the Comlink library.
import { expose, proxy } from 'comlink';
import type { Table } from './table.js';
import type { WorkerTools } from './tools.js';

/** This names each job, with the functions that a worker has for that job. */
export interface Jobs {
  check: WorkerTools;
  play: Table;
}

/** Safari runs a worker's first file again if another file imports from it. So this file shares no code with the others. */
async function open(assignment: string, page: string, job: keyof Jobs): Promise<Jobs[keyof Jobs]> {
  if (job === 'play') {
    const { loadTable } = await import('./table.js');
    return proxy(await loadTable(assignment, page));
  }
  const { loadTools } = await import('./tools.js');
  return proxy(await loadTools(assignment, page));
}

expose(open);
