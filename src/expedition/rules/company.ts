import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { conditionOf, restoreCondition } from '../../games/knights/model/condition.js';
import { Companion } from '../battle/fighters.js';
import type { TraitBook } from '../battle/trait-book.js';
import { MOST_OIL, STARTING_OIL, XP_A_LEVEL } from '../model/constants.js';
import type { FighterRecord } from '../model/setup.js';

/** The knights, their XP and their lantern. */
export class Company {
  /** The six on offer, by id. */
  readonly offered: readonly Companion[];
  /** Those who go, from the front. */
  file: readonly Companion[] = [];
  oil = STARTING_OIL;
  #xp = 0;

  constructor(knights: readonly FighterRecord[], book: TraitBook) {
    this.offered = knights.map(
      (record, index) => new Companion(index + 1, { ...record, xp: 0 }, [book.get(record.trait)]),
    );
  }

  get xp(): number {
    return this.#xp;
  }

  get level(): number {
    return 1 + Math.floor(this.#xp / XP_A_LEVEL);
  }

  /** A small roster sends all that it has. */
  get isMustered(): boolean {
    return this.file.length === Math.min(PARTY_SIZE, this.offered.length);
  }

  get standing(): readonly Companion[] {
    return this.file.filter(({ standing }) => standing);
  }

  get isDown(): boolean {
    return this.standing.length === 0;
  }

  /** Each step burns one oil, or with none left costs every standing knight one health. Returns the steps in the dark. */
  walk(steps: number): number {
    const dark = Math.max(0, steps - this.oil);
    this.oil -= steps - dark;
    for (const knight of this.file) knight.addDamage(dark);
    return dark;
  }

  /** Adds to the lantern or takes from it, as far as it goes. Returns the change. */
  changeOil(amount: number): number {
    const before = this.oil;
    this.oil = Math.max(0, Math.min(MOST_OIL, before + amount));
    return this.oil - before;
  }

  /** Only a spring raises the fallen, so that a fall has its price. */
  heal(share: number, { fallen }: { fallen: boolean }): void {
    for (const knight of this.file) if (fallen || knight.standing) knight.heal(share);
  }

  /** Says whether that is a new level. The health that one brings does not raise the fallen. */
  gainXp(xp: number): boolean {
    const [before, fallen] = [this.level, this.file.filter(({ standing }) => !standing)];
    this.#xp += xp;
    for (const knight of this.file) knight.level = this.level;
    for (const knight of fallen) knight.addDamage(knight.hp);
    return this.level > before;
  }

  /** Returns the way back to how things are now. XP comes only from battles, which are never undone. */
  remember(): () => void {
    const { file, oil } = this;
    const knights = file.map((knight) => ({ knight, traits: knight.traits, condition: conditionOf(knight) }));
    return () => {
      Object.assign(this, { file, oil });
      for (const { knight, traits, condition } of knights) {
        knight.traits = traits;
        restoreCondition(knight, condition);
      }
    };
  }
}
