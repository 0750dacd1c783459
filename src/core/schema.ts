import * as v from 'valibot';
import { InputError } from './errors.js';
import { printable } from './text/format.js';

/** Checks stored data against its schema, and names the first field that is wrong. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(field ? `the field "${printable(field)}" is missing or wrong.` : 'its contents are missing.');
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** The schema of text that will be shown. It replaces control characters, since a save may come from a stranger. */
export function shownText(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength), v.transform(printable));
}

/** The schema of a `DiceState`. A state of all zeros would roll the same number for ever. */
export const diceState: v.GenericSchema<readonly number[]> = v.pipe(
  v.array(whole(-(2 ** 31), 2 ** 31 - 1)),
  v.length(4),
  v.someItem((word) => word !== 0),
);
