import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createContext, Script } from 'node:vm';
import type { Assignment } from '../../workshop/assignment.js';
import type { Inspector } from '../../workshop/checker/report.js';
import type { Machine } from '../../workshop/sandbox/sandbox.js';

// The browser app ships QuickJS and TypeScript, so the command uses the same two files.
const require = createRequire(import.meta.url);
const pathOf = (name: string): string => require.resolve(`../web/workshop/${name}`);

let latest = { readAt: -Infinity, time: 0 };

/** Counts the time that this process has spent working, so a busy or sleeping computer makes no code look slow. */
export function workingTime(): number {
  // The sandbox asks very often, and asking the system is slow. So an answer is used for ten milliseconds.
  if (performance.now() - latest.readAt > 10) {
    const { user, system } = process.cpuUsage();
    latest = { readAt: performance.now(), time: (user + system) / 1000 };
  }
  return latest.time;
}

export async function loadMachine(): Promise<Machine> {
  return { wasm: await WebAssembly.compile(await readFile(pathOf('quickjs.wasm'))), now: workingTime };
}

/** A game runs in the main thread, where only the timeout of Node's `vm` can stop one endless built-in call. */
export function finishesWithin(milliseconds: number): Machine['finishes'] {
  const [script, context] = [new Script('work()'), createContext()];
  return (work) => {
    try {
      script.runInContext(Object.assign(context, { work }), { timeout: milliseconds });
      return true;
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      return false;
    }
  };
}

export function loadInspector(assignment: Assignment): Inspector {
  const { TypeInspector }: typeof import('../../workshop/types/index.js') = require(pathOf('types.js'));
  return new TypeInspector(assignment);
}
