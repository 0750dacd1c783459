import { CommanderError } from 'commander';
import { InputError } from '../core/errors.js';
import { closeInput } from './io/input.js';
import { warn } from './io/output.js';
import { makeProgram } from './program.js';

const UNUSABLE_INPUT = 1;
const WRONG_USAGE = 2;

// A reader such as `head` may stop listening, and a window may close. Every move is already saved.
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
