// These functions read and rewrite the inside of any object that a mod may keep: a plain object, an instance of a
// class, an array, a Map or a Set.

import { Dice, type DiceState } from '../../../core/dice.js';
import { checkInMod } from '../../../mod-support/checks.js';

export type Contents = readonly (readonly [key: unknown, value: unknown])[];

/** The compiler of mods turns each `#private` field into an ordinary field, whose name starts with this prefix. */
export const PRIVATE_PREFIX = '__private';

/** This set holds a mod's objects outside the board, such as constant tables. All games share them unchanged. */
export const SHARED: WeakSet<object> = new WeakSet();

/** In the `Contents` list of a Map or a Set, this key separates the object's fields from its entries. */
const ENTRIES = Symbol('entries');

export function isReference(value: unknown): value is object {
  return typeof value === 'function' || (typeof value === 'object' && value !== null);
}

/** Checks whether an object is a class's prototype. `instanceof` can mistake a prototype for an instance. */
export function isPrototype(object: object): boolean {
  return Object.hasOwn(object, 'constructor');
}

/** Lists an object's fields and entries as key-value pairs. Getters are skipped, because they store no value. */
export function contentsOf(object: object): Contents {
  if (object instanceof Dice) return [['state', object.state.join()]];
  const contents: [unknown, unknown][] = [];
  for (const key of Reflect.ownKeys(object)) {
    const field = Object.getOwnPropertyDescriptor(object, key);
    if (field && 'value' in field) contents.push([key, field.value]);
  }
  const hasEntries = (object instanceof Map || object instanceof Set) && !isPrototype(object);
  return hasEntries ? [...contents, [ENTRIES, undefined], ...object.entries()] : contents;
}

export function areSame(contents: Contents, other: Contents): boolean {
  const isSame = ([key, value]: Contents[number], index: number): boolean =>
    Object.is(key, other[index]?.[0]) && Object.is(value, other[index]?.[1]);
  return contents.length === other.length && contents.every(isSame);
}

/** Changes an object whose contents are `now`, so that its contents are `wanted`. */
export function refill(object: object, now: Contents, wanted: Contents): void {
  if (areSame(now, wanted)) return;
  if (object instanceof Map || object instanceof Set) {
    const fieldsIn = (contents: Contents): number => contents.findIndex(([key]) => key === ENTRIES);
    object.clear();
    for (const [key, value] of wanted.slice(fieldsIn(wanted) + 1))
      object instanceof Map ? object.set(key, value) : object.add(value);
    // The fields are restored last, because a subclass's own `set` or `add` method may have changed them.
    const refilled = contentsOf(object);
    refillFields(object, refilled.slice(0, fieldsIn(refilled)), wanted.slice(0, fieldsIn(wanted)));
  } else if (object instanceof Dice) {
    object.state = String(wanted[0]?.[1]).split(',').map(Number) as unknown as DiceState;
  } else {
    refillFields(object, now, wanted);
  }
}

function refillFields(object: object, now: Contents, wanted: Contents): void {
  // A mod can see the order of the keys. To restore it, delete all keys from the first difference, then add them.
  const firstChange = now.findIndex(([key], index) => key !== wanted[index]?.[0]);
  for (const [key] of firstChange < 0 ? [] : now.slice(firstChange)) {
    const isGone = Reflect.deleteProperty(object, key as PropertyKey) || wanted.some(([kept]) => kept === key);
    checkInMod(isGone, String(key), `undo can't remove the field ${String(key)}. Make it with a plain assignment.`);
  }
  for (const [key, value] of wanted) Reflect.set(object, key as PropertyKey, value);
}

/** Makes a new object of the same class as `object`. `refill` can then copy contents into the new object. */
export function anotherLike(object: object): object {
  if (object instanceof Dice) return new Dice(object.state);
  if (ArrayBuffer.isView(object)) return (object as Uint8Array).slice();
  if (object instanceof RegExp) return new RegExp(object);
  const Class = [Array, Map, Set].find((each) => object instanceof each) ?? Object;
  const another = Object.setPrototypeOf(Reflect.construct(Class, []), Object.getPrototypeOf(object));
  const getters = Object.entries(Object.getOwnPropertyDescriptors(object)).filter(([, field]) => !('value' in field));
  return Object.defineProperties(another, Object.fromEntries(getters));
}
