import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { conditionOf, restoreCondition } from '../../games/knights/model/condition.js';
import { Companion } from '../battle/fighters.js';
import type { TraitBook } from '../battle/trait-book.js';
import { XP_A_LEVEL } from '../model/constants.js';
import type { FighterRecord } from '../model/setup.js';
import type { Terms } from '../model/view.js';

/** Returns how much of this oil the lantern holds. */
export function heldOf(oil: number, { mostOil }: Terms): number {
  return Math.max(0, Math.min(mostOil ?? Infinity, oil));
}

export class Company {
  /** The player can pick from these knights. They are in the order of their ids. */
  readonly offered: readonly Companion[];
  /** These are the knights whom the player has picked, from the front. */
  line: readonly Companion[] = [];
  oil: number;
  xp = 0;
  readonly #terms: Terms;

  constructor(knights: readonly FighterRecord[], book: TraitBook, oil: number, terms: Terms) {
    this.oil = oil;
    this.#terms = terms;
    this.offered = knights.map(
      (record, index) => new Companion(index + 1, { ...record, xp: 0 }, [book.get(record.trait)]),
    );
  }

  get level(): number {
    return 1 + Math.floor(this.xp / XP_A_LEVEL);
  }

  /** Returns whether the player has picked enough knights: four, or all of them if fewer are offered. */
  get isMustered(): boolean {
    return this.line.length === Math.min(PARTY_SIZE, this.offered.length);
  }

  get standing(): readonly Companion[] {
    return this.line.filter(({ standing }) => standing);
  }

  get isDown(): boolean {
    return this.standing.length === 0;
  }

  /** Each step burns 1 oil. A step with no oil left costs every knight 1 health. Returns the number of such steps. */
  walk(steps: number): number {
    const dark = Math.max(0, steps - this.oil);
    this.oil -= steps - dark;
    for (const knight of this.line) knight.addDamage(dark);
    return dark;
  }

  /** Adds oil or takes it away, within the lantern's limits. Returns the real change. */
  changeOil(amount: number): number {
    const before = this.oil;
    this.oil = heldOf(before + amount, this.#terms);
    return this.oil - before;
  }

  /** Restores a fraction of each knight's health. Knights with 0 health are healed only if `fallen` is true. */
  heal(share: number, { fallen }: { fallen: boolean }): void {
    for (const knight of this.line) if (fallen || knight.standing) knight.heal(share);
  }

  /** Adds XP, and returns whether the level rose. A new level adds health, but knights with 0 health stay at 0. */
  gainXp(xp: number): boolean {
    const [before, fallen] = [this.level, this.line.filter(({ standing }) => !standing)];
    this.xp += xp;
    for (const knight of this.line) knight.level = this.level;
    for (const knight of fallen) knight.addDamage(knight.hp);
    return this.level > before;
  }

  /** Returns an undo function that restores the knights and oil. XP is not saved, because battles are never undone. */
  remember(): () => void {
    const { line, oil } = this;
    const knights = line.map((knight) => ({ knight, traits: knight.traits, condition: conditionOf(knight) }));
    return () => {
      Object.assign(this, { line, oil });
      for (const { knight, traits, condition } of knights) {
        knight.traits = traits;
        restoreCondition(knight, condition);
      }
    };
  }
}
