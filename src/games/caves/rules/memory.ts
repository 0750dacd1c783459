// A mod may keep state in fields of its own: on a member, on a cave or on the board, and in any object that such a
// field leads to. A `Memory` is a record of all that state at one moment. Undo puts a memory back, a search compares
// memories by their keys, and a hint copies one onto the board that it imagines.

import { fingerprint } from '../../../core/dice.js';
import { checkInMod } from '../../../mod-support/checks.js';
import { Board } from './board.js';
import { Cave } from './cave.js';
import { Character } from './character.js';
import { anotherLike, areSame, type Contents, contentsOf, isReference, refill, SHARED } from './contents.js';

/** The game's own fields come first in these objects. Whatever follows them was added by a mod. */
const CAVE_FIELDS = Object.keys(new Cave(0, 0)).length;
const BOARD_FIELDS = Object.keys(new Board(['A$'])).length;

export function isPartOfBoard(value: unknown): value is Board | Cave | Character {
  return value instanceof Cave || value instanceof Character || value instanceof Board;
}

export class Memory {
  readonly #board: Board;
  /** Every object that holds some of the state, with what it held. */
  readonly #objects = new Map<object, Contents>();
  /** The memory of this board before its first move. */
  readonly #first: Memory;
  #key: string | undefined;

  /** Throws `ModError` for state that can't be read. */
  constructor(board: Board, before?: Memory) {
    this.#board = board;
    this.#first = before ? before.#first : this;
    for (const owner of ownersOn(board)) this.#objects.set(owner, stateOf(owner));
    // A Map's loop also visits what is added to the Map meanwhile, so this reaches every depth.
    for (const contents of this.#objects.values()) {
      for (const [key, value] of contents) {
        this.#include(key, key);
        this.#include(value, key);
      }
    }
  }

  /** Whether the board still has the state that is recorded here. */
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

  /** Puts the state back, in the very objects that held it. */
  restore(): void {
    for (const cave of this.#board.caves)
      if (hasState(cave) && !this.#objects.has(cave)) refill(cave, stateOf(cave), []);
    for (const [object, contents] of this.#objects) refill(object, stateOf(object), contents);
  }

  /** Gives a new board of the same size a copy of the state. The two boards share nothing that can change. */
  copyTo(board: Board): void {
    const copies = new Map<object, object>([[this.#board, board]]);
    const used = new Set<unknown>();
    // `made` is what the new board's constructors put in the value's place. It is filled and kept if possible, since
    // an arrow function belongs to the object that made it.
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

function ownersOn(board: Board): object[] {
  return [board, ...board.members, ...board.caves.filter(hasState)];
}

/** A member who is lost is not on an imagined board, but a field may still lead to him. */
function standIn(lost: Character, board: Board): Character {
  const member: Character = Reflect.construct(lost.constructor, [board, new Cave(0, 0)]);
  member.placeAt(undefined);
  return member;
}

function hasState(cave: Cave): boolean {
  return Object.keys(cave).length > CAVE_FIELDS;
}

/** The part of an object that belongs to the mod. */
function stateOf(object: object): Contents {
  if (object instanceof Cave) return Object.entries(object).slice(CAVE_FIELDS);
  if (object instanceof Board) return Object.entries(object).slice(BOARD_FIELDS);
  return object instanceof Character ? Object.entries(object) : contentsOf(object);
}

const sharedNumbers = new WeakMap<object, number>();
let sharedCount = 0;

/** Names an object that is the same on every board, such as a class. */
function numberOf(object: object): number {
  if (!sharedNumbers.has(object)) sharedNumbers.set(object, sharedCount++);
  return sharedNumbers.get(object) ?? 0;
}
