import { expected } from '../../../core/errors.js';
import { ASSIGNMENTS } from '../../../workshop/assignments/list.generated.js';
import { checkHandIn, type EarlierRuns } from '../../../workshop/checker/checker.js';
import type { CheckResult, Remark } from '../../../workshop/checker/report.js';
import type { Files } from '../../../workshop/files.js';
import type * as Types from '../../../workshop/types/index.js';
import { loadMachine } from './machine.js';

export interface WorkerTools extends Pick<Types.TypeInspector, 'diagnostics' | 'completions' | 'hover' | 'outline'> {
  /** Resolves to the advice. While the worker waits for an answer of `onResult`, it can answer the editor's questions. */
  check(files: Files, onResult: (result: CheckResult) => boolean): Promise<readonly Remark[]>;
}

/** `page` is the page's address. The two large files are fetched from beside the page. */
export async function loadTools(name: string, page: string): Promise<WorkerTools> {
  const [assignment, machine, types] = await Promise.all([
    expected(ASSIGNMENTS[name])(),
    loadMachine(page),
    // The terminal uses this same file, so it is loaded by its address and is not bundled here again.
    import(/* @vite-ignore */ new URL('workshop/types.js', page).href) as Promise<typeof Types>,
  ]);
  const inspector = new types.TypeInspector(assignment);
  const earlier: EarlierRuns = new Map();
  return {
    check: async (files, onResult) =>
      (await checkHandIn({ machine, inspector }, assignment, files, { earlier, onResult })).advice,
    diagnostics: (...question) => inspector.diagnostics(...question),
    completions: (...question) => inspector.completions(...question),
    hover: (...question) => inspector.hover(...question),
    outline: () => inspector.outline(),
  };
}
