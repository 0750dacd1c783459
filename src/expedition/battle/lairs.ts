// This file creates the monsters for the lairs (caves with a battle) and for the lord (the final enemy). The monsters'
// health is scaled to the strength of the knights.

import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { MAX_FIGURE, type MobRecord, PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { meanDamage } from '../../games/knights/model/damage.js';
import { FLOORS } from '../model/constants.js';
import type { ExpeditionSetup, FighterRecord } from '../model/setup.js';
import type { FoeView } from '../model/view.js';
import type { Lord } from './lords.js';
import type { Trait } from './trait.js';
import type { TraitBook } from './trait-book.js';

/**
 * Knights with no traits would lose these fractions of their health in the first floor's three lairs of monsters. The
 * small lair is safe, but costs much health per XP. The great lair is risky, but costs little health per XP.
 */
const LAIR_COSTS = [0.31, 0.5, 0.72];
/** The health that a lair costs is multiplied by this for each floor. */
const DEEPER = 1.07;

/** These figures multiply the health that a lair costs. */
export interface Hardness {
  readonly always: number;
  /** This counts once for each level gained. Otherwise, knights who gained levels early could fight everything. */
  readonly aLevel: number;
}

/** Knights with no traits should need about this many rounds to defeat the monsters of one lair. */
const ROUNDS = 8;
/** Scaling would give nearly harmless monsters huge health, so a battle is limited to about this many rounds. */
const MOST_ROUNDS = 90;
const GROUPS_TRIED = 12;
/** Each monster that guards the lord (the final enemy) has this fraction of the lord's health. */
const GUARDS_SHARE = 0.1;

/** Returns the monsters of a floor's three lairs, with the weakest lair first. The last of each is given `trait`. */
export function lairsOf(
  setup: ExpeditionSetup,
  floor: number,
  level: number,
  book: TraitBook,
  hardness: Hardness,
  trait?: string,
): FoeView[][] {
  const dice = Dice.fromSeed(setup.seed, `lairs ${floor}`);
  const deeper = power(DEEPER, floor - 1) * power(hardness.aLevel, level - 1);
  // Raise the monsters' hit modifier with the floor and level. Otherwise knights with high armor are never hurt.
  const monsters = setup.monsters.map((monster) => ({ ...monster, hitModifier: monster.hitModifier + floor + level }));
  return LAIR_COSTS.map((share) => {
    const cost = healthOf(setup) * share * deeper;
    const wanted = ROUNDS * Math.sqrt(deeper);
    const groups = Array.from({ length: GROUPS_TRIED }, () => {
      const drawn = Array.from({ length: dice.between(1, floor > FLOORS / 2 ? 4 : 3) }, () => dice.pick(monsters));
      const group = trait ? drawn.with(-1, { ...expected(drawn.at(-1)), trait }) : drawn;
      const trial = measure(setup, group, book);
      const scale = cost / trial.cost;
      // `misfit` is lowest when the battle lasts about `wanted` rounds and the monsters' health needs little scaling.
      return { group, misfit: ratio(trial.rounds * scale, wanted) * ratio(scale, 0.75) };
    });
    const { group } = groups.reduce((best, each) => (each.misfit < best.misfit ? each : best));
    return scaled(setup, group, cost * hardness.always, book);
  });
}

/** Returns the lord, with 100 health, after any monsters of his own that stand in front of him. */
export function lordAndBrood(
  setup: ExpeditionSetup,
  { name, damageDie, armor, guards }: Lord,
  trait: Trait,
): FighterRecord[] {
  const lord = {
    name,
    maxHp: 100,
    armor: Math.round(mean(setup.knights.map(({ hitModifier }) => hitModifier))) + 10 + armor,
    hitModifier: Math.round(mean(setup.knights.map((knight) => knight.armor))) - 5,
    damageDie,
    trait: trait.name,
  };
  const smallest = setup.monsters.reduce((least, each) => (each.maxHp < least.maxHp ? each : least));
  const brood = Array.from({ length: guards }, () => ({
    ...smallest,
    name: 'Spiderling',
    trait: 'Stalker',
    maxHp: 100 * GUARDS_SHARE,
  }));
  return [...brood, lord];
}

/** Returns the group with so much health that knights with no traits would lose `cost` health in the battle. */
export function scaled(
  setup: ExpeditionSetup,
  group: readonly FighterRecord[],
  cost: number,
  book: TraitBook,
): FoeView[] {
  const trial = measure(setup, group, book);
  return group.map((monster) => foeOf(monster, Math.min(cost / trial.cost, MOST_ROUNDS / trial.rounds)));
}

/** Returns an unhurt monster whose health is multiplied by `scale`. */
export function foeOf({ trait, ...monster }: FighterRecord, scale: number): FoeView {
  const maxHp = Math.min(MAX_FIGURE, Math.max(1, Math.round(monster.maxHp * scale)));
  return { ...monster, maxHp, hp: maxHp, traits: [trait] };
}

/** Estimates the `rounds` that average knights need to defeat the group, and the health that they lose (`cost`). */
function measure({ knights }: ExpeditionSetup, group: readonly FighterRecord[], book: TraitBook) {
  const average = (damage: (knight: MobRecord) => number): number => mean(knights.map(damage));
  let [rounds, cost] = [0, 0];
  for (const monster of group) {
    rounds += monster.maxHp / (Math.min(PARTY_SIZE, knights.length) * average((knight) => meanDamage(knight, monster)));
    cost += rounds * average((knight) => meanDamage(monster, knight)) * (book.get(monster.trait).menace ?? 1);
  }
  return { rounds, cost };
}

export function healthOf({ knights }: ExpeditionSetup): number {
  return Math.min(PARTY_SIZE, knights.length) * mean(knights.map(({ maxHp }) => maxHp));
}

export const mean = (figures: readonly number[]): number =>
  figures.reduce((sum, each) => sum + each, 0) / figures.length;
/** This replaces `**`, which JavaScript engines may round differently. A seed must give the same game everywhere. */
const power = (base: number, times: number): number => (times > 0 ? base * power(base, times - 1) : 1);
const ratio = (one: number, other: number): number => Math.max(one / other, other / one);
