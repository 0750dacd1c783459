// Checks of what a program passes to the library, where types are too loose to catch a slip, or absent.
import { InputError } from './errors.js';

/** Throws `InputError` unless the condition holds. */
export function checkArgument(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new InputError(problem);
}

/** A bare seed or number in the place of options would otherwise read as no options at all. */
export function checkOptions(options: unknown, example: string): void {
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return;
  throw new InputError(`The options must be an object, such as ${example}.`);
}
