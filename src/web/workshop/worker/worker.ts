// This file runs in a web worker, so that typing never waits for a check. The worker holds TypeScript and the checker.
// The page calls its functions through the Comlink library.
import { expose } from 'comlink';
import { expected } from '../../../core/errors.js';
import { ASSIGNMENTS } from '../../../workshop/assignments/list.generated.js';
import { checkHandIn, type EarlierRuns } from '../../../workshop/checker/checker.js';
import type { CheckResult, Report } from '../../../workshop/checker/report.js';
import type { Files } from '../../../workshop/files.js';
import type * as Types from '../../../workshop/types/index.js';
import { loadMachine } from './machine.js';

export interface WorkerTools extends Pick<Types.TypeInspector, 'diagnostics' | 'completions' | 'hover' | 'outline'> {
  /** Call this first. `page` is the page's address. */
  open(name: string, page: string): Promise<void>;
  /** The worker waits for each answer of `onResult`, and meanwhile it can answer the editor's questions. */
  check(files: Files, onResult: (result: CheckResult) => boolean): Promise<Report>;
}

async function load(name: string, page: string) {
  const [assignment, machine, types] = await Promise.all([
    expected(ASSIGNMENTS[name])(),
    loadMachine(page),
    // The terminal uses this same file, so it is loaded by its address and is not bundled here again.
    import(/* @vite-ignore */ new URL('workshop/types.js', page).href) as Promise<typeof Types>,
  ]);
  return { assignment, machine, inspector: new types.TypeInspector(assignment) };
}

let loaded: Awaited<ReturnType<typeof load>>;
const earlier: EarlierRuns = new Map();

expose({
  async open(name, page) {
    loaded = await load(name, page);
  },
  check: (files, onResult) => checkHandIn(loaded, loaded.assignment, files, { earlier, onResult }),
  diagnostics: (...question) => loaded.inspector.diagnostics(...question),
  completions: (...question) => loaded.inspector.completions(...question),
  hover: (...question) => loaded.inspector.hover(...question),
  outline: () => loaded.inspector.outline(),
} satisfies WorkerTools);
