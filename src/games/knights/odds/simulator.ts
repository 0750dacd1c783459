import type { FortuneRecord, MobRecord } from '../model/attributes.js';
import { checkRecord } from '../model/checks.js';
import { Battlefield, type Figures, figuresOf } from './battlefield.js';
import { Chance } from './chance.js';

export interface PartyMember {
  readonly figures: Figures;
  /** A knight whose figures already include a fortune does not draw another. */
  readonly holdsFortune?: boolean;
}

const NO_FORTUNE = figuresOf({ maxHp: 0, armor: 0, hitModifier: 0, damageDie: null });

/** Setting up a battle takes about as long as this many turns of fighting. */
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

  /** Returns the work done so far, counted in turns. */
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
    let standing = 0;
    for (const { figures, holdsFortune } of party) {
      const { hp, armor, hitModifier, sides } = figures;
      if (hp <= 0) continue;
      const drawn = this.#fortunes[encounters.below(this.#fortunes.length)] as Figures;
      const fortune = holdsFortune ? NO_FORTUNE : drawn;
      const health = Math.max(1, hp + fortune.hp);
      field.place(standing++, health, armor + fortune.armor, hitModifier + fortune.hitModifier, fortune.sides || sides);
    }
    const monsters = 1 + encounters.below(party.length);
    for (let seat = 4; seat < 4 + monsters; seat++) {
      const { hp, armor, hitModifier, sides } = this.#monsters[encounters.below(this.#monsters.length)] as Figures;
      field.place(seat, hp, armor, hitModifier, sides);
    }
    return standing > 0 && field.fight(standing, monsters, this.#attacks.next());
  }
}
