// The ladder has ten rungs. Each rung adds one named rule to the rules of the rungs below it.

import { weekOf } from '../../core/calendar.js';
import { ABOUT_TURN, LAST_FURY, OLD_BLOOD } from '../battle/lords.js';
import type { Trait } from '../battle/trait.js';
import type { NamedRule, Terms } from '../model/view.js';

/** Conditions are all that a rung's rule can change. */
interface Conditions {
  readonly terms: Terms;
  readonly flasks: number;
  readonly hasChampion: boolean;
  /** The miner's lamp lights this many fewer moves in a tunnel. */
  readonly dimmed: number;
  readonly lordsTraits: readonly Trait[];
}

interface Rung extends NamedRule {
  change(below: Conditions): Partial<Conditions>;
}

const GROUND: Conditions = {
  terms: {
    mostOil: null,
    giftOil: 12,
    burn: 0.005,
    guideSteps: 6,
    roused: 0,
    stairHeals: 0.1,
    offer: 3,
    tunnels: [3, 6],
  },
  flasks: 2,
  hasChampion: false,
  dimmed: 0,
  lordsTraits: [],
};

const withTerms = (name: string, rule: string, change: Partial<Terms>): Rung => ({
  name,
  rule,
  change: ({ terms }) => ({ terms: { ...terms, ...change } }),
});

const withTrait = (trait: Trait): Rung => ({
  name: trait.name,
  rule: `The lord ${trait.rule}.`,
  change: ({ lordsTraits }) => ({ lordsTraits: [...lordsTraits, trait] }),
});

const RUNGS: readonly Rung[] = [
  withTerms('Light sleepers', "Each battle gives the floor's other lairs 20% more health.", { roused: 0.2 }),
  { name: 'The champion', rule: 'A champion stands in front of the lord.', change: () => ({ hasChampion: true }) },
  withTrait(LAST_FURY),
  { name: 'One flask', rule: 'Each floor has one flask, not two.', change: () => ({ flasks: 1 }) },
  withTrait(OLD_BLOOD),
  withTerms('Slim pickings', 'A chest holds two cards, and a level offers two traits.', { offer: 2 }),
  withTrait(ABOUT_TURN),
  withTerms('Cold stairs', 'The stair heals nobody.', { stairHeals: 0 }),
  { name: 'A dim lamp', rule: 'In a tunnel, six fewer moves are free.', change: () => ({ dimmed: 6 }) },
  withTerms('Wide awake', "Each battle gives the floor's other lairs 50% more health.", { roused: 0.5 }),
];

/** This lists the rule that each rung adds, from rung 1 to rung 10. */
export const LADDER: readonly NamedRule[] = RUNGS.map(({ name, rule }) => ({ name, rule }));

export function conditionsOn(rung: number): Conditions {
  let conditions = GROUND;
  for (const { change } of RUNGS.slice(0, rung)) conditions = { ...conditions, ...change(conditions) };
  return conditions;
}

/** Returns the rung of a date's daily descent, from 1 on Monday to 7 on Sunday. */
export function dailyRung(date: string): number {
  return weekOf(date).weekday + 1;
}
