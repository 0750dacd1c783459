// These are the second rules, which new descents use. `ladder.ts` has the figures that a rung can change, and
// `second-floors.ts` makes the floors.

import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { meanRoll } from '../../games/knights/model/damage.js';
import { DEEP_TRAITS } from '../battle/deep-traits.js';
import { foeOf, type Hardness, lairsOf, lordAndBrood, mean } from '../battle/lairs.js';
import { ABOUT_TURN, LORDLY_MIGHT, LORDS } from '../battle/lords.js';
import { SECOND_RULES_TRAITS } from '../battle/trait-book.js';
import { DEEP_FLOOR } from '../model/constants.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { LordView } from '../model/view.js';
import type { Edition } from './edition.js';
import { conditionsOn, LADDER } from './ladder.js';
import { planFloor } from './second-floors.js';

/** The dark, the cards and the traits have fixed figures, which suit knights with about this much health. */
const USUAL_HEALTH = { least: 25, mean: 35, most: 45 };

/** Lairs start easy and grow fast with the level, so that an early lead does not decide the descent. */
const LAIRS: Hardness = { always: 0.6, aLevel: 1.57 };

/**
 * The miners stand at different places in the line, so that an order's moves can't be learnt by heart. The side caves are
 * deep, so that most orders take a short walk. The lamp lights the way to the same order, and to some of the others.
 */
const FIRST_TUNNELS = [4, 3, 2].map((toPass) => ({ miners: 1, toPass, depth: 3, lit: 10 }));
const LAST_TUNNELS = [
  { miners: 1, toPass: 1, depth: 4, lit: 12 },
  ...[4, 3, 2].map((toPass) => ({ miners: 2, toPass, depth: 4, lit: 12 })),
];

/**
 * A lord has `health` against four usual knights. `armor` and `hit` are added to figures that already suit the knights.
 * Few blows land in the last battle and each is heavy, so it stays in doubt to the end.
 */
const BUILDS: Readonly<Record<string, { readonly health: number; readonly armor: number; readonly hit: number }>> = {
  'The Dragon Queen': { health: 156, armor: 4, hit: -7 },
  'The Iron Colossus': { health: 150, armor: 5, hit: -5 },
  'The Whispering Shade': { health: 146, armor: 3, hit: -4 },
  'The Spider Mother': { health: 148, armor: 5, hit: -5 },
};
/** On each rung, the lord's health is multiplied by this, so that the steps of the ladder are about equal. */
const STATURE = [0.83, 0.91, 0.95, 0.9, 0.96, 0.94, 0.89, 0.84, 0.91, 1];
/** A usual knight's damage die rolls this on average. */
const USUAL_ROLL = 5;
/** At first, the champion has this fraction of the lord's health. He grows so that strong knights can't be sure to win. */
const CHAMPIONS_SHARE = 0.065;

export const SECOND_EDITION: Edition = {
  startingOil: 40,
  ownTraits: SECOND_RULES_TRAITS,
  seesEveryFall: true,
  // The lantern holds any amount, so several Foragers would find enough oil to burn half of the lord.
  untaught: ['Forager'],
  terms: (rung) => conditionsOn(rung).terms,
  rungRules: (rung) => LADDER.slice(0, rung),
  knights({ knights }) {
    const health = mean(knights.map(({ maxHp }) => maxHp));
    if (health >= USUAL_HEALTH.least && health <= USUAL_HEALTH.most) return knights;
    return knights.map((knight) => ({ ...knight, maxHp: Math.ceil((knight.maxHp * USUAL_HEALTH.mean) / health) }));
  },
  floor: ({ seed, lord }, floor) => planFloor(seed, floor, conditionsOn(lord)),
  deepTrait({ seed }, lord) {
    // The deep floors strike another place than the lord does, so that one order does not suit both.
    const lordsAim = LORDS.find(({ name }) => name === lord.name)?.placeTrait.aim;
    const traits = DEEP_TRAITS.filter(({ aim }) => aim !== lordsAim);
    return Dice.fromSeed(seed, 'deep trait').pick(traits).name;
  },
  lairs: (setup, floor, level, book, trait) => lairsOf(setup, floor, level, book, LAIRS, trait),
  lord: lordOf,
  tunnel({ seed, lord }, floor) {
    const shape = Dice.fromSeed(seed, `tunnel ${floor}`).pick(floor === DEEP_FLOOR ? FIRST_TUNNELS : LAST_TUNNELS);
    return { ...shape, lit: shape.lit - conditionsOn(lord).dimmed, front: 'left' };
  },
};

function lordOf(setup: ExpeditionSetup): LordView {
  const lord = Dice.fromSeed(setup.seed, 'lord').pick(LORDS);
  const { name, words, placeTrait } = lord;
  const { terms, turnsAbout } = conditionsOn(setup.lord);
  const { health, armor, hit } = expected(BUILDS[name]);
  const brood = lordAndBrood(setup, lord, placeTrait);
  const base = expected(brood.pop());
  const self = { ...base, armor: base.armor + armor, hitModifier: base.hitModifier + hit, damageDie: 'D20' } as const;
  const scale = (health / self.maxHp) * strengthOf(setup) * expected(STATURE[setup.lord - 1]);
  const champion = {
    ...base,
    name: 'Champion',
    maxHp: base.maxHp * CHAMPIONS_SHARE,
    damageDie: 'D12',
    trait: 'Sweeper',
  } as const;
  // The champion takes the place of one of the lord's brood, so that the lord has three guards at most.
  const guards = (terms.rivalry > 0 ? [champion, ...brood.slice(1)] : brood).map((guard) => foeOf(guard, scale));
  const traits = [placeTrait, LORDLY_MIGHT, ...(turnsAbout ? [ABOUT_TURN] : [])].map((trait) => trait.name);
  return { name, words, rule: placeTrait.rule, monsters: [...guards, { ...foeOf(self, scale), traits }] };
}

/**
 * Returns how strong the knights on offer are, where four usual knights are 1. Traits and cards add the same to weak and
 * strong knights, so health and dice count only by their square root.
 */
function strengthOf({ knights }: ExpeditionSetup): number {
  const health = mean(knights.map(({ maxHp }) => maxHp)) / USUAL_HEALTH.mean;
  const roll = mean(knights.map(meanRoll)) / USUAL_ROLL;
  const size = Math.min(PARTY_SIZE, knights.length) / PARTY_SIZE;
  return size * size * Math.sqrt(health * roll);
}
