// These functions check the arguments that a program passes to the library. A JavaScript caller has no type checker.
import { InputError } from './errors.js';

export function checkArgument(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new InputError(problem);
}

/** Throws `InputError` unless `options` is an object. Without this check, a seed passed here would be ignored. */
export function checkOptions(options: unknown, example: string): void {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return;
  throw new InputError(`The options must be an object, such as ${example}.`);
}
