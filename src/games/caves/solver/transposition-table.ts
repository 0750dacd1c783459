import type { Places } from './packed-board.js';

/** Every cave's number fits in this many bits. */
const CAVE_BITS = 11;
const FIELDS = 3;
const FIRST_SLOTS = 1 << 8;
const MOST_SLOTS = 1 << 20;

/**
 * This hash table remembers the positions from which a search failed, and how many spare moves it had. A new position
 * replaces any other in its slot. Forgetting costs time but changes no answer, and it keeps the table small.
 */
export class TranspositionTable {
  #table = new Int32Array(FIRST_SLOTS * FIELDS);
  #slots = FIRST_SLOTS;
  #added = 0;

  has(at: Places, progress: number, spare: number): boolean {
    const helpers = (at[1] << CAVE_BITS) | at[2];
    const rest = (progress << CAVE_BITS) | at[0];
    const slot = this.#slot(helpers, rest);
    const table = this.#table;
    return table[slot] === helpers && table[slot + 1] === rest && (table[slot + 2] as number) > spare;
  }

  add(at: Places, progress: number, spare: number): void {
    if (++this.#added > this.#slots / 4 && this.#slots < MOST_SLOTS) this.#grow();
    this.#put((at[1] << CAVE_BITS) | at[2], (progress << CAVE_BITS) | at[0], spare + 1);
  }

  #put(helpers: number, rest: number, needed: number): void {
    const slot = this.#slot(helpers, rest);
    this.#table[slot] = helpers;
    this.#table[slot + 1] = rest;
    this.#table[slot + 2] = needed;
  }

  #slot(helpers: number, rest: number): number {
    const hash = Math.imul(Math.imul(helpers, 0x9e3779b1) ^ rest, 0x85ebca6b);
    return ((hash ^ (hash >>> 15)) & (this.#slots - 1)) * FIELDS;
  }

  #grow(): void {
    const old = this.#table;
    this.#slots *= 4;
    this.#table = new Int32Array(this.#slots * FIELDS);
    for (let slot = 0; slot < old.length; slot += FIELDS) {
      if (old[slot + 2]) this.#put(old[slot] as number, old[slot + 1] as number, old[slot + 2] as number);
    }
  }
}

/** Gives an ID number to each set of cleared caves, so that a position fits in the table. The empty set is 0. */
export class ClearedSets {
  /** Each set of caves is stored as a sorted string, in which each character's code is a cave's number. */
  readonly #spellings: string[] = [''];
  readonly #numbers = new Map<string, number>();
  readonly #sums = new Map<number, number>();

  get count(): number {
    return this.#spellings.length;
  }

  add(set: number, cave: number): number {
    const key = (set << CAVE_BITS) | cave;
    let sum = this.#sums.get(key);
    if (sum === undefined) {
      const spelling = [...(this.#spellings[set] as string), String.fromCharCode(cave)].sort().join('');
      sum = this.#numbers.get(spelling) ?? this.#spellings.push(spelling) - 1;
      this.#numbers.set(spelling, sum);
      this.#sums.set(key, sum);
    }
    return sum;
  }
}
