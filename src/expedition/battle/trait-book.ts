import { closestMatch } from 'leven';
import { checkOptions } from '../../core/arguments.js';
import { Dice } from '../../core/dice.js';
import { atLine, expected, InputError, problemIn } from '../../core/errors.js';
import { firstFew, list, quote } from '../../core/text/format.js';
import { type MobRecord, SIDES } from '../../games/knights/model/attributes.js';
import type { GameData } from '../../games/knights/model/game-data.js';
import type { CSVSources } from '../../games/knights/model/schema.js';
import { checkFields, checkInMod } from '../../mod-support/checks.js';
import { nameOfMod } from '../../mod-support/identity.js';
import type { FighterRecord } from '../model/setup.js';
import { DEEP_TRAITS } from './deep-traits.js';
import { ABOUT_TURN, LORDLY_MIGHT, LORDS } from './lords.js';
import { checkedTrait } from './mod-trait.js';
import { KNIGHT_TRAITS, MONSTER_TRAITS, type Trait } from './trait.js';

export type FighterSide = 'knights' | 'monsters';

/** An ExpeditionMod adds traits to the Expedition. */
export interface ExpeditionMod {
  readonly name?: string;
  /** Knights can learn a `knights` trait at a new level. A CSV file's Trait column can name traits from both lists. */
  readonly traits?: Partial<Record<FighterSide, readonly Trait[]>>;
}

/** This gives each built-in fighter a trait. The built-in CSV files have no Trait column, and must not change. */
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

/** Only the second rules use these traits. A stored descent of the first rules may have a mod with the same names. */
export const SECOND_RULES_TRAITS: readonly Trait[] = [
  ...LORDS.map(({ placeTrait }) => placeTrait),
  LORDLY_MIGHT,
  ABOUT_TURN,
  ...DEEP_TRAITS,
];

/** A TraitBook holds every trait of one game: the built-in traits, and those of its mod. */
export class TraitBook {
  readonly mod: string | undefined;
  readonly knights: readonly Trait[];
  readonly monsters: readonly Trait[];
  /**
   * If this is true, a battle removes a fighter as soon as a mod's trait brings him to 0 health. It is false in version 1
   * of the rules, so that old saves replay with the same results.
   */
  readonly seesEveryFall: boolean;
  readonly #byName = new Map<string, Trait>();

  /** Throws `ModError` if the mod's traits are not well formed. */
  constructor(mod?: ExpeditionMod, seesEveryFall: boolean = true) {
    checkFields(mod?.traits ?? {}, { knights: 'object', monsters: 'object' }, 'traits');
    const { knights = [], monsters = [] } = mod?.traits ?? {};
    checkInMod([knights, monsters].every(Array.isArray), 'traits', 'traits.knights and traits.monsters are arrays.');
    this.mod = mod && nameOfMod(mod);
    // Built-in traits do damage only through attacks, so a battle with no mod has no other damage to look for.
    this.seesEveryFall = seesEveryFall && mod !== undefined;
    this.knights = [...KNIGHT_TRAITS.map(withEveryField), ...knights.map(checkedTrait)];
    this.monsters = [...MONSTER_TRAITS.map(withEveryField), ...monsters.map(checkedTrait)];
    for (const trait of [...LORDS.map((lord) => withEveryField(lord.trait)), ...this.knights, ...this.monsters]) {
      // Reject names that differ only in letter case, because the Trait column of a CSV file ignores case.
      const taken = [...this.#byName.keys()].find((name) => name.toLowerCase() === trait.name.toLowerCase());
      checkInMod(!taken, trait.name, `there is a trait called ${taken} already.`);
      this.#byName.set(trait.name, trait);
    }
    for (const trait of SECOND_RULES_TRAITS)
      if (!this.#byName.has(trait.name)) this.#byName.set(trait.name, withEveryField(trait));
  }

  /** Throws `ModError` if the mod has taken the name of one of these traits. */
  reserve(traits: readonly Trait[]): void {
    for (const { name } of [...this.knights, ...this.monsters])
      checkInMod(!traits.some((trait) => trait.name === name), name, `there is a trait called ${name} already.`);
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
        const written = data.csvSources.traits?.[side][index];
        if (!written || this.#find(side, written.name)) return [];
        const text = `${name} has the trait ${quote(written.name)}, ${this.#advice(side, written.name)}`;
        return problemIn(written.file, atLine(written.line, text));
      });
      if (problems.length === 0) return [];
      const known = `The traits of ${side} are ${list(this[side].map(({ name }) => name))}. A mod can add others.`;
      return [...firstFew(problems, 'more unknown trait'), known];
    });
  }

  /** Gives each fighter a trait: from the CSV file, or else from `BY_NAME`, or else from the fighter's stats. */
  assign(fighters: readonly MobRecord[], side: FighterSide, written: CSVSources['traits']): FighterRecord[] {
    const twins = new Map<string, number>();
    return fighters.map((base, index) => {
      const figures = `${base.maxHp} ${base.armor} ${base.hitModifier} ${base.damageDie}`;
      const earlier = twins.get(figures) ?? 0;
      twins.set(figures, earlier + 1);
      const named = this.#find(side, written?.[side][index]?.name ?? BY_NAME.get(base.name) ?? '');
      // The stats seed the dice, so the same stats always give the same trait. A knight's equals get other traits.
      const first = Dice.fromSeed(figures, 'trait').pick(traitsThatSuit(side, base));
      const traits = side === 'knights' ? KNIGHT_TRAITS.map(({ name }) => name) : [first];
      return { ...base, trait: named ?? expected(traits[(traits.indexOf(first) + earlier) % traits.length]) };
    });
  }

  /** Finds a trait by name, ignoring letter case, and returns the trait's correctly spelled name. */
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

/** Copies a trait with all fields in a fixed order (as in `checkedTrait`). Objects of one shape make battles faster. */
function withEveryField(trait: Trait): Trait {
  const { name, rule, menace, aim, extraAttacks, onBlow, strikesBack, beforeTurn, afterVictory } = trait;
  return { name, rule, menace, aim, extraAttacks, onBlow, strikesBack, beforeTurn, afterVictory };
}

function traitsThatSuit(side: FighterSide, { armor, damageDie }: MobRecord): string[] {
  const [heavy, armored] = [SIDES[damageDie] >= 10, armor >= 15];
  const knights = armored
    ? ['Shield', 'Riposte', 'Guardian', 'Rearguard']
    : heavy
      ? ['Cleave', 'Sling', 'Pike', 'Slayer']
      : ['Captain', 'Healer', 'Bow', 'Pike', 'Charge', 'Forager', 'Fury'];
  const monsters = heavy
    ? ['Sweeper', 'Breath', 'Hunter', 'Flier']
    : ['Stalker', 'Ambusher', 'Howler', 'Snuffer', 'Mender', 'Shell'];
  return { knights, monsters }[side];
}

export const BUILT_IN_TRAITS: TraitBook = new TraitBook();

const ofMods = new WeakMap<ExpeditionMod, Map<boolean, TraitBook>>();

/** Returns the TraitBook (all known traits) for a mod. The result is cached for each mod. Throws `ModError`. */
export function bookOf(mod: ExpeditionMod | undefined, seesEveryFall: boolean = true): TraitBook {
  if (mod !== undefined) checkOptions(mod, '{ traits: { knights: [] } }');
  if (!mod?.traits) return BUILT_IN_TRAITS;
  const books = ofMods.get(mod) ?? new Map<boolean, TraitBook>();
  const book = books.get(seesEveryFall) ?? new TraitBook(mod, seesEveryFall);
  ofMods.set(mod, books.set(seesEveryFall, book));
  return book;
}
