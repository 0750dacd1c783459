import type { Fortune } from './fortune.js';
import type { Knight } from './knight.js';
import type { Mob } from './mob.js';

const MOST_ACTIVE = 4;

/** Returns a whole number from 0 up to, but not including, `limit`. */
function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}

/** Returns one item of a list that is not empty. Every item is equally likely. */
function pick<Item>(items: readonly Item[]): Item {
  return items[randomBelow(items.length)] as Item;
}

/** Returns the first knight who has exactly this id, or who has the query in his name. */
function search(knights: readonly Knight[], query: string): Knight | undefined {
  const part = query.toLowerCase();
  return knights.find((knight) => String(knight.getId()) === query || knight.getName().toLowerCase().includes(part));
}

/** Holds the knights, monsters and fortunes of one game. The active knights are called the party. */
export abstract class GameData {
  readonly #knights: readonly Knight[];
  readonly #monsters: readonly Mob[];
  readonly #fortunes: readonly Fortune[];
  #party: readonly Knight[] = [];

  /** Keeps the three lists. No knight is active yet. */
  constructor(knights: readonly Knight[], monsters: readonly Mob[], fortunes: readonly Fortune[]) {
    this.#knights = knights;
    this.#monsters = monsters;
    this.#fortunes = fortunes;
  }

  /** Returns every knight, active or not, in the order that the constructor was given. */
  getKnights(): readonly Knight[] {
    return this.#knights;
  }

  /** Returns the party. */
  getActiveKnights(): readonly Knight[] {
    return this.#party;
  }

  /** Returns the first knight whose id is exactly `query`, or whose name contains it in capital or small letters. */
  getKnight(query: string): Knight | undefined {
    return search(this.#knights, query);
  }

  /** Searches as `getKnight` does, but only in the party. */
  getActive(query: string): Knight | undefined {
    return search(this.#party, query);
  }

  /** Adds the knight to the party and returns true. If he is in it, or it has four knights, only returns false. */
  setActive(knight: Knight): boolean {
    if (this.#party.length >= MOST_ACTIVE || this.#party.includes(knight)) return false;
    this.#party = [...this.#party, knight];
    return true;
  }

  /** Takes the knight out of the party, and heals him. He keeps his fortune. */
  removeActive(knight: Knight): void {
    this.#party = this.#party.filter((member) => member !== knight);
    knight.resetDamage();
  }

  /** Returns one of the fortunes. Every fortune is equally likely, on every call. */
  getRandomFortune(): Fortune {
    return pick(this.#fortunes);
  }

  /** Returns copies of `count` monsters, each drawn evenly. With no count, draws from 1 to the size of the party. */
  getRandomMonsters(count?: number): Mob[] {
    const length = count ?? randomBelow(this.#party.length) + 1;
    return Array.from({ length }, () => pick(this.#monsters).copy());
  }

  /** Returns the knights as text that can be stored. Each subclass chooses the form of the text. */
  abstract save(): string;
}
