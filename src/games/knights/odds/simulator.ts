import type { FortuneRecord, MobRecord } from '../model/attributes.js';
import { checkRecord } from '../model/checks.js';
import { Battlefield, type Figures, figuresOf, NO_FORTUNE } from './battlefield.js';
import { Chance } from './chance.js';

export interface PartyMember {
  readonly figures: Figures;
  /** A knight whose figures already include a fortune does not draw another. */
  readonly holdsFortune?: boolean;
}

/** Setting up a battle takes about as long as this many attacks. */
const LINE_UP_WORK = 20;

/** A Simulator sends parties into the first battle of a classic quest, over and over. */
export class Simulator {
  battles = 0;
  readonly #monsters: readonly Figures[];
  readonly #fortunes: readonly Figures[];
  readonly #field = new Battlefield('classic');
  readonly #attacks: Chance;
  readonly #encounters: Chance;

  constructor(monsters: readonly MobRecord[], fortunes: readonly FortuneRecord[], seed: string) {
    this.#monsters = monsters.map((monster) => figuresOf(checkRecord(monster, 'monster')));
    this.#fortunes = fortunes.length ? fortunes.map((card) => figuresOf(checkRecord(card, 'fortune'))) : [NO_FORTUNE];
    this.#attacks = Chance.fromSeed(seed, 'odds: attacks');
    this.#encounters = Chance.fromSeed(seed, 'odds: encounters');
  }

  /** Returns the work done so far, counted in attacks. */
  get work(): number {
    return this.#field.work + this.battles * LINE_UP_WORK;
  }

  /** Returns how many of the battles the party wins. `encounters` draws the fortunes and the monsters. */
  wins(party: readonly PartyMember[], battles: number, encounters: Chance = this.#encounters): number {
    let wins = 0;
    for (let battle = 0; battle < battles; battle++) if (this.#battle(party, encounters)) wins++;
    this.battles += battles;
    return wins;
  }

  #battle(party: readonly PartyMember[], encounters: Chance): boolean {
    const field = this.#field;
    field.knights = 0;
    field.monsters = 0;
    for (const { figures, holdsFortune } of party) {
      const fortune = this.#fortunes[encounters.below(this.#fortunes.length)];
      if (figures.hp > 0) field.addKnight(figures, holdsFortune ? NO_FORTUNE : fortune);
    }
    for (let count = 1 + encounters.below(party.length); count > 0; count--) {
      field.addMonster(this.#monsters[encounters.below(this.#monsters.length)] as Figures);
    }
    field.random = this.#attacks.next();
    return field.knights > 0 && field.fight();
  }
}
