import type { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { type GameRecords, type KnightRecord, PARTY_SIZE } from './attributes.js';
import { Fortune } from './fortune.js';
import { Knight } from './knight.js';
import { Mob } from './mob.js';
import { findByName } from './names.js';

/** The roster, the party, and the monsters and fortunes to draw from. A subclass gives it a file format. */
export abstract class GameData {
  /** Every knight, in the party or not, by id. */
  readonly knights: readonly Knight[];
  /** One of each kind. Battles are fought against copies. */
  readonly monsters: readonly Mob[];
  readonly fortunes: readonly Fortune[];
  #active: readonly Knight[] = [];

  /** `enrol` makes each knight, for rules that have a kind of their own. */
  constructor(
    { knights, monsters, fortunes }: GameRecords,
    enrol = (id: number, record: KnightRecord): Knight => new Knight(id, record),
  ) {
    if (!knights.length || !monsters.length || !fortunes.length) {
      throw new InputError('A game needs at least one knight, one monster and one fortune.');
    }
    this.knights = knights.map((record, index) => enrol(index + 1, record));
    this.monsters = monsters.map((record) => new Mob(record));
    this.fortunes = fortunes.map((record) => new Fortune(record));
  }

  /** The roster as the text that `save` writes. */
  abstract serialize(): string;

  /** The party, in joining order. */
  get activeKnights(): readonly Knight[] {
    return this.#active;
  }

  /** Everything as plain data, with today's XP and no wounds or fortunes. */
  get records(): GameRecords {
    return {
      knights: this.knights.map((knight) => knight.record),
      monsters: this.monsters.map(({ name, maxHp, armor, hitModifier, damageDie }) => ({
        name,
        maxHp,
        armor,
        hitModifier,
        damageDie,
      })),
      fortunes: this.fortunes.map((fortune) => ({ ...fortune })),
    };
  }

  /** By id, else by exact name, else the first whose name contains the text. Case and accents don't matter. */
  findKnight(text: string): Knight | undefined {
    return findByName(this.knights, text);
  }

  /** Adds a knight to the party, and says whether there was a place for him. */
  setActive(knight: Knight): boolean {
    if (this.#active.includes(knight) || this.#active.length >= PARTY_SIZE) return false;
    this.#active = [...this.#active, knight];
    return true;
  }

  /** Sends a knight back to the pool, healed, and says whether he was in the party. */
  removeActive(knight: Knight): boolean {
    if (!this.#active.includes(knight)) return false;
    this.#active = this.#active.filter((other) => other !== knight);
    knight.activeFortune = undefined;
    this.welcomeBack(knight);
    return true;
  }

  /** Drawn evenly, with repeats. */
  randomFortune(dice: Dice): Fortune {
    return dice.pick(this.fortunes);
  }

  /** Fresh copies: from one up to as many as the party has knights. */
  randomMonsters(dice: Dice): Mob[] {
    const number = dice.between(1, Math.max(1, this.#active.length));
    return Array.from({ length: number }, () => dice.pick(this.monsters).copy());
  }

  /** What leaving the party does for a knight's wounds. */
  protected welcomeBack(knight: Knight): void {
    knight.resetDamage();
  }
}

/** The monsters and fortunes that a game draws from, as data that a view or a worker may have. */
export type Decks = Pick<GameRecords, 'monsters' | 'fortunes'>;

export function decksOf({ monsters, fortunes }: GameData): Decks {
  return { monsters: monsters.map((monster) => monster.observe()), fortunes };
}
