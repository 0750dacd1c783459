// This file runs in a web worker, so that typing never waits for a check. The worker holds TypeScript and the checker.
// The page calls their functions through the Comlink library.
import { expose, proxy } from 'comlink';
import type { WorkerTools } from './tools.js';

/** Safari runs a worker's first file again if another file imports from it. So this file shares no code with `tools.ts`. */
async function open(assignment: string, page: string): Promise<WorkerTools> {
  const { loadTools } = await import('./tools.js');
  return proxy(await loadTools(assignment, page));
}

expose(open);
