import { doing, fail, show } from '../../../guest/kit.js';

/** Writes a value for a message. A fighter or a fortune is written as its name. */
export function label(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, 12).map(label).join(', ')}]`;
  return typeof Object(value).getName === 'function' ? String(Object(value).getName()) : show(value);
}

/** Says whether `got` is a list of exactly these objects, in any order. */
export function hasMembers(got: unknown, should: readonly unknown[]): boolean {
  return Array.isArray(got) && got.length === should.length && should.every((item) => got.includes(item));
}

/** Says how `got` differs from `should`. */
export function difference(got: unknown, should: unknown): string {
  if (label(got) === label(should))
    return `expected ${label(should)}, got a copy. Use the objects that you were given, and do not copy them.`;
  const note = typeof got === 'string' && typeof should === 'number' ? ', which is a string and not a number' : '';
  return `expected ${label(should)}, got ${label(got)}${note}.`;
}

/** Fails unless `got` is the very value `should`. Two lists must have the same items in the same order. */
export function expectSame(got: unknown, should: unknown, why: string): void {
  const isSame = Array.isArray(should)
    ? hasMembers(got, should) && should.every((item, index) => Object(got)[index] === item)
    : got === should;
  if (!isSame) fail(`${difference(got, should)} ${why}`);
}

/** Maps some of an object's methods to what each one should return. */
export type Answers<Subject> = { readonly [Name in keyof Subject]?: unknown };

/**
 * Calls each method in `answers`, and fails at the first wrong answer. `when` says what was done before. The failure
 * points to the check's own member, unless `blamesMethod` is true.
 */
export function expectAnswers<Subject>(
  className: string,
  subject: Subject,
  when: string,
  answers: Answers<Subject>,
  why: string,
  blamesMethod = false,
): void {
  for (const [method, should] of Object.entries(answers)) {
    doing(`${className}.${method}, ${when}`, blamesMethod ? method : '');
    expectSame(Object(subject)[method](), should, why);
  }
}

/** Does the same for an object that another class has made or changed. The message begins with `done`. */
export function expectAfter<Subject>(
  done: string,
  name: string,
  subject: Subject,
  answers: Answers<Subject>,
  why: string,
): void {
  for (const [method, should] of Object.entries(answers)) {
    doing(`${done}, then ${method}() of ${name}`);
    expectSame(Object(subject)[method](), should, why);
  }
}

/** A mob and a fortune are both made from these five values. */
export type Values = readonly [name: string, maxHP: number, armor: number, hitModifier: number, die?: string];

/** Returns the answers of a mob or a fortune that was made from the values. */
export function answersOf([getName, getMaxHP, getArmor, getHitModifier, getDamageDie]: Values) {
  return { getName, getMaxHP, getArmor, getHitModifier, getDamageDie };
}

/** Writes a call of a constructor, such as `new Mob("Rat", 9, 11, 0, "D4")`. */
export function made(className: string, values: readonly unknown[]): string {
  return `new ${className}(${values.map(label).join(', ')})`;
}
