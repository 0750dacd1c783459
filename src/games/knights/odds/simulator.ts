import { checkArgument } from '../../../core/arguments.js';
import { type Attributes, type FortuneRecord, type MobRecord, SIDES } from '../model/attributes.js';
import { checkRecords } from '../model/checks.js';
import { Battlefield } from './battlefield.js';
import { Chance } from './chance.js';

/** A knight's figures, with his present health. */
export interface PartyMember extends Omit<MobRecord, 'name' | 'maxHp'> {
  readonly hp: number;
  /** His figures include a fortune, so he draws none. */
  readonly holdsFortune?: boolean;
}

/** `Attributes` with the die as a number, 0 for none. One shape for everyone keeps the line-up quick. */
interface Figures {
  readonly hp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly sides: number;
}

const NO_FORTUNE: Figures = { hp: 0, armor: 0, hitModifier: 0, sides: 0 };

/** What `Battlefield`'s 32-bit numbers hold, with room for a fortune on top. */
const MOST_HEALTH = 1e9;
const MOST_MODIFIER = 1e6;

/** Lining up a battle takes about as long as this many attacks. */
const LINE_UP_WORK = 20;

/** Sends parties into the first battle of a quest, over and over. */
export class Simulator {
  readonly #monsters: readonly Figures[];
  readonly #fortunes: readonly Figures[];
  readonly #field = new Battlefield();
  readonly #attacks: Chance;
  readonly #encounters: Chance;
  #battles = 0;

  constructor(monsters: readonly MobRecord[], fortunes: readonly FortuneRecord[], seed: string) {
    checkRecords(monsters, 'monster');
    checkRecords(fortunes, 'fortune');
    this.#monsters = monsters.map((monster) => figures(monster.maxHp, monster));
    this.#fortunes = fortunes.length > 0 ? fortunes.map((fortune) => figures(fortune.maxHp, fortune)) : [NO_FORTUNE];
    this.#attacks = Chance.fromSeed(seed, 'odds: attacks');
    this.#encounters = Chance.fromSeed(seed, 'odds: encounters');
  }

  get battles(): number {
    return this.#battles;
  }

  /** All that it has done, counted in turns to attack. A budget of work gives the same answer on any machine. */
  get work(): number {
    return this.#field.work + this.#battles * LINE_UP_WORK;
  }

  /** How many of the battles the party wins. Given equal `encounters`, parties draw the same fortunes and foes. */
  wins(party: readonly PartyMember[], battles: number, encounters: Chance = this.#encounters): number {
    const knights = party.map((knight) => figures(knight.hp, knight));
    const holders = party.reduce((bits, { holdsFortune }, index) => (holdsFortune ? bits | (1 << index) : bits), 0);
    let wins = 0;
    for (let battle = 0; battle < battles; battle++) if (this.#battle(knights, holders, encounters)) wins++;
    this.#battles += battles;
    return wins;
  }

  /** `holders` has a bit set for each knight who draws no fortune. */
  #battle(knights: readonly Figures[], holders: number, encounters: Chance): boolean {
    const field = this.#field;
    let standing = 0;
    // `applyFortune`, on packed figures. An index is a little quicker here than for-of.
    for (let index = 0; index < knights.length; index++) {
      const { hp, armor, hitModifier, sides } = knights[index] as Figures;
      if (hp <= 0) continue;
      const drawn = this.#fortunes[encounters.below(this.#fortunes.length)] as Figures;
      const fortune = holders & (1 << index) ? NO_FORTUNE : drawn;
      const health = Math.max(1, hp + fortune.hp);
      const die = fortune.sides || sides;
      field.placeKnight(standing++, health, armor + fortune.armor, hitModifier + fortune.hitModifier, die);
    }
    const monsters = 1 + encounters.below(knights.length);
    for (let place = 0; place < monsters; place++) {
      const { hp, armor, hitModifier, sides } = this.#monsters[encounters.below(this.#monsters.length)] as Figures;
      field.placeMonster(place, hp, armor, hitModifier, sides);
    }
    return standing > 0 && field.fight(standing, monsters, this.#attacks.next());
  }
}

function figures(hp: number, { armor, hitModifier, damageDie }: Omit<Attributes, 'maxHp'>): Figures {
  checkArgument(
    fits(hp, MOST_HEALTH) && fits(armor, MOST_MODIFIER) && fits(hitModifier, MOST_MODIFIER),
    'Odds need whole numbers: health within a billion, and armor and hit modifiers within a million.',
  );
  return { hp, armor, hitModifier, sides: damageDie ? SIDES[damageDie] : 0 };
}

function fits(figure: number, most: number): boolean {
  return Number.isInteger(figure) && Math.abs(figure) <= most;
}
