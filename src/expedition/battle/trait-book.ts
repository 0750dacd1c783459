import { closestMatch } from 'leven';
import { checkOptions } from '../../core/arguments.js';
import { Dice } from '../../core/dice.js';
import { atLine, InputError, problemIn } from '../../core/errors.js';
import { list, quote } from '../../core/text/format.js';
import { CSVGameData, type WrittenTrait } from '../../games/knights/csv/csv-game-data.js';
import { firstFew } from '../../games/knights/csv/table.js';
import { type MobRecord, SIDES } from '../../games/knights/model/attributes.js';
import type { GameData } from '../../games/knights/model/game-data.js';
import { checkFields, checkInMod } from '../../mod-support/checks.js';
import { nameOfMod } from '../../mod-support/identity.js';
import { LORDS } from './lords.js';
import { checkedTrait } from './mod-trait.js';
import { KNIGHT_TRAITS, MONSTER_TRAITS, type Trait } from './trait.js';

export type FighterSide = 'knights' | 'monsters';

/** An ExpeditionMod adds traits to the Expedition. */
export interface ExpeditionMod {
  readonly name?: string;
  /** A knight's trait may be offered at a new level. Both kinds of trait may be named in a CSV file's Trait column. */
  readonly traits?: Partial<Record<FighterSide, readonly Trait[]>>;
}

/** The built-in fighters' traits are here, because the built-in CSV files must not change to gain a Trait column. */
const BY_NAME: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'Aldith the Steady': 'Captain',
    'Bram Ironside': 'Shield',
    'Cerys Quickblade': 'Riposte',
    'Dunstan the Ox': 'Fury',
    'Edda Stormhewer': 'Cleave',
    'Fenwick Greycloak': 'Forager',
    'Gisla of the Fens': 'Healer',
    'Hob the Unlikely': 'Sling',
    'Isaura Brightshield': 'Guardian',
    'Joren Halfhand': 'Rearguard',
    'Kestrel Vane': 'Bow',
    'Leofric the Old': 'Captain',
    'Maud Oakenheart': 'Shield',
    'Nyle the Rash': 'Charge',
    'Orla Emberhelm': 'Slayer',
    'Perrin Longstride': 'Pike',
    'Tunnel Rat': 'Ambusher',
    'Lantern Moth': 'Snuffer',
    'Blind Adder': 'Ambusher',
    'Soot Goblin': 'Stalker',
    'Creeping Slime': 'Mender',
    'Pale Spider': 'Stalker',
    'Slag Hound': 'Howler',
    'Bone Sentry': 'Hunter',
    'Rust Beetle': 'Shell',
    'Barrow Wraith': 'Flier',
    'Moss Troll': 'Mender',
    'Gallery Ogre': 'Sweeper',
    'Granite Golem': 'Shell',
    'Deep Basilisk': 'Hunter',
    'Shaft Wyrm': 'Sweeper',
    'Cinder Dragon': 'Breath',
  }),
);

/** A TraitBook holds every trait of one game: the built-in traits, and those of its mod. */
export class TraitBook {
  readonly mod: string | undefined;
  readonly knights: readonly Trait[];
  readonly monsters: readonly Trait[];
  readonly #byName = new Map<string, Trait>();

  /** Throws `ModError` if the mod's traits are not well formed. */
  constructor(mod?: ExpeditionMod) {
    checkFields(mod?.traits ?? {}, { knights: 'object', monsters: 'object' }, 'traits');
    const { knights = [], monsters = [] } = mod?.traits ?? {};
    checkInMod([knights, monsters].every(Array.isArray), 'traits', 'traits.knights and traits.monsters are arrays.');
    this.mod = mod && nameOfMod(mod);
    this.knights = [...KNIGHT_TRAITS.map(withEveryField), ...knights.map(checkedTrait)];
    this.monsters = [...MONSTER_TRAITS.map(withEveryField), ...monsters.map(checkedTrait)];
    for (const trait of [...LORDS.map((lord) => withEveryField(lord.trait)), ...this.knights, ...this.monsters]) {
      // Two names must differ by more than their capitals, because a Trait column ignores capitals.
      const taken = [...this.#byName.keys()].find((name) => name.toLowerCase() === trait.name.toLowerCase());
      checkInMod(!taken, trait.name, `there is a trait called ${taken} already.`);
      this.#byName.set(trait.name, trait);
    }
  }

  readonly get = (name: string): Trait => {
    const trait = this.#byName.get(name);
    if (!trait) throw new InputError(`there is no trait ${quote(name)}.`);
    return trait;
  };

  /** Returns a message for each unknown trait in the files' Trait columns, followed by a list of the known traits. */
  problemsIn(data: GameData): string[] {
    return (['knights', 'monsters'] as const).flatMap((side) => {
      const problems = data[side].flatMap(({ name }, index) => {
        const written = writtenTrait(data, side, index);
        if (!written || this.#find(side, written.name)) return [];
        const text = `${name} has the trait ${quote(written.name)}, ${this.#advice(side, written.name)}`;
        return problemIn(written.file, atLine(written.line, text));
      });
      if (problems.length === 0) return [];
      const known = `The traits of ${side} are ${list(this[side].map(({ name }) => name))}. A mod can add others.`;
      return [...firstFew(problems, 'more unknown trait'), known];
    });
  }

  /** Returns the name of a fighter's trait: the one in its file, or its built-in one, or one that suits its figures. */
  assign(side: FighterSide, fighter: MobRecord, written: WrittenTrait | undefined): string {
    return this.#find(side, written?.name ?? BY_NAME.get(fighter.name) ?? '') ?? traitByFigures(side, fighter);
  }

  /** Finds a trait whatever its capitals, and returns its name as the trait itself spells it. */
  #find(side: FighterSide, wanted: string): string | undefined {
    return this[side].find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.name;
  }

  #advice(side: FighterSide, wrong: string): string {
    const otherSide = side === 'knights' ? 'monsters' : 'knights';
    if (this.#find(otherSide, wrong)) return `which only ${otherSide} can have.`;
    const names = this[side].map(({ name }) => name.toLowerCase());
    const nearest = closestMatch(wrong.toLowerCase(), names, { maxDistance: 2 });
    return `which does not exist.${nearest ? ` Did you mean ${this.#find(side, nearest)}?` : ''}`;
  }
}

/** Battles run faster when all traits have the same fields in the same order. `checkedTrait` uses this order too. */
function withEveryField(trait: Trait): Trait {
  const { name, rule, menace, aim, extraAttacks, onBlow, strikesBack, beforeTurn, afterVictory } = trait;
  return { name, rule, menace, aim, extraAttacks, onBlow, strikesBack, beforeTurn, afterVictory };
}

export function writtenTrait(data: GameData, side: FighterSide, index: number): WrittenTrait | undefined {
  return data instanceof CSVGameData ? data.traits[side][index] : undefined;
}

/** Picks a trait that suits a fighter's figures. They are also the seed, so a fighter always gets the same trait. */
function traitByFigures(side: FighterSide, { maxHp, armor, hitModifier, damageDie }: MobRecord): string {
  const [heavy, armored] = [SIDES[damageDie] >= 10, armor >= 15];
  const knights = armored
    ? ['Shield', 'Riposte', 'Guardian', 'Rearguard']
    : heavy
      ? ['Cleave', 'Sling', 'Pike', 'Slayer']
      : ['Captain', 'Healer', 'Bow', 'Pike', 'Charge', 'Forager', 'Fury'];
  const monsters = heavy
    ? ['Sweeper', 'Breath', 'Hunter', 'Flier']
    : ['Stalker', 'Ambusher', 'Howler', 'Snuffer', 'Mender', 'Shell'];
  return Dice.fromSeed(`${maxHp} ${armor} ${hitModifier} ${damageDie}`, 'trait').pick({ knights, monsters }[side]);
}

export const BUILT_IN_TRAITS: TraitBook = new TraitBook();

const ofMods = new WeakMap<ExpeditionMod, TraitBook>();

/** Returns the book for a mod, which is made only once. Throws `ModError`. */
export function bookOf(mod: ExpeditionMod | undefined): TraitBook {
  if (mod !== undefined) checkOptions(mod, '{ traits: { knights: [] } }');
  if (!mod?.traits) return BUILT_IN_TRAITS;
  const book = ofMods.get(mod) ?? new TraitBook(mod);
  ofMods.set(mod, book);
  return book;
}
