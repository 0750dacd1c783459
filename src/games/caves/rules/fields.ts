// The fields that a member's class adds, such as a count of charges left. Undo, searches and views all follow them.

type Simple = number | string | boolean;

/** What a view can carry. */
export type FieldValue = Simple | readonly Simple[];

/** A member's name, letter and the like never change. */
const CONSTANT_FIELDS = ['name', 'letter', 'vital', 'rule', 'picture', 'board', 'obstacle'];

export function ownFields(member: object): [name: string, value: unknown][] {
  return Object.entries(member).filter(([name]) => !CONSTANT_FIELDS.includes(name));
}

export function isPlainField(value: unknown): value is FieldValue {
  return [value].flat().every((each) => ['number', 'string', 'boolean'].includes(typeof each));
}

/** Arrays are copied too, since they are changed in place. */
export function copyOfFields<Fields extends object>(fields: Fields): Fields {
  const copy = { ...fields } as Record<string, unknown>;
  for (const name in copy) if (Array.isArray(copy[name])) copy[name] = [...copy[name]];
  return copy as Fields;
}

export function isSameField(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((each, index) => each === b[index]);
}
