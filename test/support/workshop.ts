import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { checkHandIn } from '../../src/workshop/checker/checker.js';
import { TypeInspector } from '../../src/workshop/types/index.js';

const wasmFile = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

/** The clock stands still, so only the count of work stops a program, and a slow machine fails no test. */
export const machine = {
  wasm: new WebAssembly.Module(readFileSync(wasmFile)),
  now: () => 0,
};

const inspectors = new Map();

function inspectorOf(assignment) {
  if (!inspectors.has(assignment)) inspectors.set(assignment, new TypeInspector(assignment));
  return inspectors.get(assignment);
}

export const check = (assignment, files, options?, now = machine.now) =>
  checkHandIn({ machine: { ...machine, now }, inspector: inspectorOf(assignment) }, assignment, files, options);

/** Returns the files after each `[file, from, to]` has replaced every `from`. */
export function edited(files, ...edits) {
  const result = { ...files };
  for (const [file, from, to] of edits) {
    if (!result[file].includes(from)) throw new Error(`${file} has no ${from}`);
    result[file] = result[file].replaceAll(from, () => to);
  }
  return result;
}

export const unpassed = ({ results }) => results.filter(({ status }) => status !== 'passed');
export const failed = ({ results }) => results.filter(({ status }) => status === 'failed');

/** Runs only the checks of behaviour, which is faster. Every check of compiling passes. */
export function checkBehaviour(assignment, files, options?) {
  const inspector = { inspect: () => ({ problems: [], advice: [], slips: [], additions: [], lines: {} }) };
  return checkHandIn({ machine, inspector }, assignment, files, options);
}
