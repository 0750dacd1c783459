// What a view shows of a mod's state: the fields that a member's class adds, such as a count of charges left.

import type { Memory } from './memory.js';

type Simple = number | string | boolean;

/** What a view can carry. */
export type FieldValue = Simple | readonly Simple[];

/** Every member has these, and a view shows them in other ways. */
const USUAL_FIELDS = ['name', 'letter', 'vital', 'rule', 'picture', 'obstacle'];

/** The compiler of mods makes each `#private` field an ordinary one, with a name that starts like this. */
export const PRIVATE_PREFIX = '__private';

/** The whole state behind each view of a modded game, which is more than plain data can hold. The key is its `team`. */
export const MEMORIES: WeakMap<object, Memory> = new WeakMap();

/** The public fields that hold plain values. Arrays are copied, since a mod changes them in place. */
export function shownFields(member: object): Record<string, FieldValue> {
  const shown = Object.entries(member).filter(
    ([name, value]) => !USUAL_FIELDS.includes(name) && !name.startsWith(PRIVATE_PREFIX) && isPlain(value),
  );
  return Object.fromEntries(shown.map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]));
}

function isPlain(value: unknown): boolean {
  return [value].flat().every((each) => ['number', 'string', 'boolean'].includes(typeof each));
}
