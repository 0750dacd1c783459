// This folder is the terminal's front end, and this file is where the `underhall` command starts. `program.ts` lists the
// commands and flags. Each command loads its code only when it is run, so that the program starts quickly.

import { CommanderError } from 'commander';
import { InputError } from '../core/errors.js';
import { closeInput } from './io/input.js';
import { warn } from './io/output.js';
import { makeProgram } from './program.js';

const UNUSABLE_INPUT = 1;
const WRONG_USAGE = 2;

// Exit if output fails, as when the window closes or `head` stops reading. Every move is already saved.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : UNUSABLE_INPUT));
}

function explain(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof InputError) {
    for (const problem of error.problems) warn(problem);
    process.exitCode = UNUSABLE_INPUT;
  } else {
    throw error;
  }
}

void makeProgram().parseAsync().catch(explain).finally(closeInput);
