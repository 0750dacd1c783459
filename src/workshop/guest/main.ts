// This folder runs inside the sandbox, beside the student's code. The build bundles it as one script. This file sets
// up the globals that the student may use, and exports the functions that `Sandbox` calls.

import { type Factory, host } from './host.js';
import * as kit from './kit.js';
import { lockDown } from './lockdown.js';
import { studentProgram } from './modules.js';
import { written } from './show.js';

let isListening = true;

function log(...values: unknown[]): void {
  if (!isListening) return;
  isListening = host.print(values.map((value) => (typeof value === 'string' ? value : written(value))).join(' '));
}

Object.assign(globalThis, { console: { log, info: log, warn: log, error: log } });
Object.assign(Math, { random: kit.random });
lockDown();

export interface Restart {
  readonly files: readonly string[];
  readonly swapped: readonly string[];
  readonly mixed: readonly string[];
  readonly dice: readonly number[];
}

let inside: kit.Inside;

/** Forgets everything that the student's code has done. `script` is the assignment's `inside.ts`. */
export function restart(script: Factory, options: string): void {
  const { files, swapped, mixed, dice }: Restart = JSON.parse(options);
  const program = studentProgram(files, swapped, mixed);
  const require = (file: string): object =>
    file === 'kit' ? kit : new Proxy({}, { get: (_, name: string) => program.exportOf(file, name) });
  const module = { exports: inside };
  kit.seedRandom(...dice);
  script(require, module);
  inside = module.exports;
}

/** Runs one of the assignment's calls, or lists or runs its checks. Values go in and out as JSON. */
export function call(request: string): string {
  const [name, ...values]: [string, ...never[]] = JSON.parse(request);
  const calls: kit.Inside['calls'] = {
    ...inside.calls,
    listChecks: () => inside.checks,
    runCheck: (index: number) => inside.checks[index]?.run(),
  };
  isListening = true;
  return JSON.stringify(calls[name]?.(...values) ?? null);
}
