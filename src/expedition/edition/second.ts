// These are today's rules. `ladder.ts` has the figures that a rung can change, and `second-floors.ts` makes the floors.

import { Dice } from '../../core/dice.js';
import { expected } from '../../core/errors.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { damageBeforeFalling } from '../battle/estimate.js';
import { foeOf, lairsOf, lordAndBrood, mean } from '../battle/lairs.js';
import { LORDS } from '../battle/lords.js';
import type { TraitBook } from '../battle/trait-book.js';
import { subsets } from '../model/lists.js';
import type { ExpeditionSetup, FighterRecord } from '../model/setup.js';
import type { LordView } from '../model/view.js';
import { TUNNEL_SHAPES } from '../tunnel/passing.js';
import type { Edition } from './edition.js';
import { conditionsOn, LADDER } from './ladder.js';
import { planFloor } from './second-floors.js';

/** The dark, the cards and the traits have fixed figures, which suit knights with about this much health. */
const USUAL_HEALTH = { least: 25, mean: 35, most: 45 };

/** The health that a lair costs is multiplied by this. */
const LAIRS = 0.8;

/** Each lord has this many times the health that a good company with no training could take from him. */
const MIGHT: Readonly<Record<string, number>> = {
  'The Dragon Queen': 1.6,
  'The Iron Colossus': 1.6,
  'The Whispering Shade': 1.6,
  'The Spider Mother': 1.2,
};
/** On each rung, the lord's health is multiplied by this, so that the steps of the ladder are about equal. */
const STATURE = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
/** The lord is measured against the mean of this many companies, which are the best that can be mustered. */
const BEST_COMPANIES = 4;
const MEASURED_AT_LEVEL = 4;
/** The champion has this fraction of the lord's health. */
const CHAMPIONS_SHARE = 0.1;

export const SECOND_EDITION: Edition = {
  startingOil: 36,
  terms: (rung) => conditionsOn(rung).terms,
  rungRules: (rung) => LADDER.slice(0, rung),
  knights({ knights }) {
    const health = mean(knights.map(({ maxHp }) => maxHp));
    if (health >= USUAL_HEALTH.least && health <= USUAL_HEALTH.most) return knights;
    return knights.map((knight) => ({ ...knight, maxHp: Math.ceil((knight.maxHp * USUAL_HEALTH.mean) / health) }));
  },
  floor: ({ seed, lord }, floor) => planFloor(seed, floor, conditionsOn(lord).flasks),
  lairs: (setup, floor, level, book) => lairsOf(setup, floor, level, book, LAIRS),
  lord: lordOf,
  tunnel({ seed, lord }, floor) {
    const shape = Dice.fromSeed(seed, `tunnel ${floor}`).pick(floor === 3 ? TUNNEL_SHAPES.slice(0, 2) : TUNNEL_SHAPES);
    return { ...shape, lit: shape.lit - conditionsOn(lord).dimmed, front: 'left' };
  },
};

function lordOf(setup: ExpeditionSetup, book: TraitBook): LordView {
  const lord = Dice.fromSeed(setup.seed, 'lord').pick(LORDS);
  const { name, words, placeTrait } = lord;
  const { hasChampion, lordsTraits } = conditionsOn(setup.lord);
  const brood = lordAndBrood(setup, lord, placeTrait);
  const self = expected(brood.pop());
  const health = strengthAgainst(self, setup, book) * expected(MIGHT[name]) * expected(STATURE[setup.lord - 1]);
  const champion = {
    ...self,
    name: 'Champion',
    maxHp: self.maxHp * CHAMPIONS_SHARE,
    damageDie: 'D8',
    trait: 'Sweeper',
  } as const;
  const guards = [...(hasChampion ? [champion] : []), ...brood].map((guard) => foeOf(guard, health / self.maxHp));
  const traits = [placeTrait, ...lordsTraits].map((trait) => trait.name);
  return { name, words, rule: placeTrait.rule, monsters: [...guards, { ...foeOf(self, health / self.maxHp), traits }] };
}

/** Returns the damage that the best companies on offer would deal to this lord, with the traits that they start with. */
function strengthAgainst(lord: FighterRecord, { knights }: ExpeditionSetup, book: TraitBook): number {
  const lines = subsets(knights, Math.min(PARTY_SIZE, knights.length)).flatMap((line) => [line, line.toReversed()]);
  const damages = lines.map((line) => damageBeforeFalling(line, MEASURED_AT_LEVEL, lord, book));
  return mean(damages.sort((a, b) => b - a).slice(0, BEST_COMPANIES));
}
