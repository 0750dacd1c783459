// A mod may add fields to a member, a cave or the board, and those fields may point to other objects. A `Memory`
// records all of that state at one moment. Undo restores a memory, a search compares memories by their `key`, and a
// hint copies a memory onto a separate board, where it tests moves.

import { fingerprint } from '../../../core/dice.js';
import { checkInMod } from '../../../mod-support/checks.js';
import { Board } from './board.js';
import { Cave } from './cave.js';
import { Character } from './character.js';
import {
  anotherLike,
  areSame,
  type Contents,
  contentsOf,
  isReference,
  PRIVATE_PREFIX,
  refill,
  SHARED,
} from './contents.js';

/** These fields of a cave and of a board belong to the game. Any other field was added by a mod. */
const CAVE_FIELDS: readonly unknown[] = Object.keys(new Cave(0, 0));
const BOARD_FIELDS: readonly unknown[] = Object.keys(new Board(['A$']));

/** These are a member's built-in fields. `shownFields` skips them, because they are not a mod's own state. */
const USUAL_FIELDS = ['name', 'letter', 'vital', 'rule', 'picture', 'obstacle'];

/** A view is plain data, so it can't hold a mod's state. This map finds that state from the view's `team` array. */
export const MEMORIES: WeakMap<object, Memory> = new WeakMap();

export type FieldValue = number | string | boolean | readonly (number | string | boolean)[];

/** Copies the public fields that a mod added, if they hold numbers, strings, booleans, or arrays of those. */
export function shownFields(member: object): Record<string, FieldValue> {
  const isPlain = (value: unknown): boolean => ['number', 'string', 'boolean'].includes(typeof value);
  const shown = Object.entries(member).filter(
    ([name, value]) =>
      !USUAL_FIELDS.includes(name) && !name.startsWith(PRIVATE_PREFIX) && [value].flat().every(isPlain),
  );
  return Object.fromEntries(shown.map(([name, value]) => [name, Array.isArray(value) ? [...value] : value]));
}

export function isPartOfBoard(value: unknown): value is Board | Cave | Character {
  return value instanceof Cave || value instanceof Character || value instanceof Board;
}

export class Memory {
  readonly #board: Board;
  /** Maps each object that holds some of the mod's state to that object's recorded contents. */
  readonly #objects = new Map<object, Contents>();
  /** This is the memory that was made of the same board before its first move. */
  readonly #first: Memory;
  #key: string | undefined;

  /** Records the mod's state on `board`. Throws `ModError` for an object that can't be read, such as a WeakMap. */
  constructor(board: Board, before?: Memory) {
    this.#board = board;
    this.#first = before ? before.#first : this;
    for (const owner of [board, ...board.members, ...board.caves.filter(hasState)])
      this.#objects.set(owner, stateOf(owner));
    // `#include` adds to the Map, and this loop also visits the new entries. So it reaches all nested objects.
    for (const contents of this.#objects.values()) {
      for (const [key, value] of contents) {
        this.#include(key, key);
        this.#include(value, key);
      }
    }
  }

  get isCurrent(): boolean {
    for (const [object, contents] of this.#objects) if (!areSame(stateOf(object), contents)) return false;
    return this.#board.caves.every((cave) => !hasState(cave) || this.#objects.has(cave));
  }

  /** Two memories have the same key if they hold the same state, even on two boards. */
  get key(): string {
    if (this.#key) return this.#key;
    const numbers = new Map([...this.#objects.keys()].map((object, index) => [object, index]));
    const spell = (value: unknown): string => {
      if (!isReference(value)) return typeof value === 'string' ? `${value.length}"${value}` : String(value);
      if (value instanceof Cave) return `cave ${value.row} ${value.column}`;
      if (numbers.has(value)) return `object ${numbers.get(value)}`;
      return typeof value === 'function' && !SHARED.has(value) ? String(value) : `shared ${numberOf(value)}`;
    };
    let text = '';
    for (const [object, contents] of this.#objects) {
      text += `\n${spell(object)} ${spell(Object.getPrototypeOf(object))}`;
      for (const [key, value] of contents) text += `,${spell(key)}:${spell(value)}`;
    }
    this.#key = fingerprint(text);
    return this.#key;
  }

  /** Writes the recorded state back into the same objects that held it. */
  restore(): void {
    for (const cave of this.#board.caves)
      if (hasState(cave) && !this.#objects.has(cave)) refill(cave, stateOf(cave), []);
    for (const [object, contents] of this.#objects) refill(object, stateOf(object), contents);
  }

  /** Copies the recorded state onto a new board of the same size. The boards share no object that can change. */
  copyTo(board: Board): void {
    const copies = new Map<object, object>([[this.#board, board]]);
    const used = new Set<unknown>();
    // `made` is the object that the new board already has in the position of `value`. If possible, `made` is filled and
    // reused, because an arrow function inside `made` has a `this` that belongs to the new board.
    const copyOf = (value: unknown, made: unknown): unknown => {
      if (!isReference(value) || SHARED.has(value) || value === made) return value;
      if (typeof value === 'function') return typeof made === 'function' && `${made}` === `${value}` ? made : value;
      if (value instanceof Cave) return board.caveAt(value.row, value.column);
      if (value instanceof Character && board.member(value.letter)) return board.member(value.letter);
      const known = copies.get(value);
      if (known || !this.#objects.has(value)) return known ?? value;
      const fits =
        isReference(made) &&
        Object.isExtensible(made) &&
        Object.getPrototypeOf(made) === Object.getPrototypeOf(value) &&
        !(used.has(made) || SHARED.has(made) || this.#first.#objects.has(made));
      const copy = value instanceof Character ? standIn(value, board) : fits ? made : anotherLike(value);
      copies.set(value, copy);
      used.add(copy);
      fill(copy, value);
      return copy;
    };
    const fill = (copy: object, original: object): void => {
      const now = stateOf(copy);
      const made = new Map(now);
      const contents = this.#objects.get(original) ?? [];
      refill(
        copy,
        now,
        contents.map(([key, value]) => [copyOf(key, undefined), copyOf(value, made.get(key))]),
      );
    };
    for (const owner of [...this.#objects.keys()].filter(isPartOfBoard)) {
      const twin = copyOf(owner, undefined);
      if (isReference(twin)) fill(twin, owner);
    }
  }

  #include(value: unknown, field: unknown): void {
    if (typeof value !== 'object' || value === null || isPartOfBoard(value)) return;
    if (SHARED.has(value) || this.#objects.has(value)) return;
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    checkInMod(
      !/Weak|Generator|Iterator|Date/.test(kind),
      String(field),
      `undo and hints can't look inside the ${kind} in ${String(field)}. Use a number, an array, a Map or a Set.`,
    );
    this.#objects.set(value, contentsOf(value));
  }
}

/** Copies a member who was lost in a pit. That member is not on the new board, but a mod may still refer to it. */
function standIn(lost: Character, board: Board): Character {
  const member: Character = Reflect.construct(lost.constructor, [board, new Cave(0, 0)]);
  member.placeAt(undefined);
  return member;
}

function hasState(cave: Cave): boolean {
  return Reflect.ownKeys(cave).length > CAVE_FIELDS.length;
}

/** Returns the contents of an object, without the fields that belong to the game itself. */
function stateOf(object: object): Contents {
  const gameFields = object instanceof Cave ? CAVE_FIELDS : object instanceof Board ? BOARD_FIELDS : [];
  return contentsOf(object).filter(([key]) => !gameFields.includes(key));
}

const sharedNumbers = new WeakMap<object, number>();
let sharedCount = 0;

/** Gives a permanent ID number to an object that all boards share, such as a class. */
function numberOf(object: object): number {
  if (!sharedNumbers.has(object)) sharedNumbers.set(object, sharedCount++);
  return sharedNumbers.get(object) ?? 0;
}
