// The ladder has ten rungs. Each rung adds one named rule to the rules of the rungs below it. `second.ts` also sets
// the lord's health for each rung.

import { weekOf } from '../../core/calendar.js';
import { ABOUT_TURN } from '../battle/lords.js';
import { DEEP_FLOOR } from '../model/constants.js';
import type { NamedRule, Terms } from '../model/view.js';

/** Conditions are all that a rung's rule can change. */
export interface Conditions {
  readonly terms: Terms;
  readonly hasLooseFlask: boolean;
  readonly hasDryFloor: boolean;
  readonly turnsAbout: boolean;
  /** The miner's lamp lights this many fewer moves in a tunnel. */
  readonly dimmed: number;
}

interface Rung extends NamedRule {
  change(below: Conditions): Partial<Conditions>;
}

const GROUND: Conditions = {
  terms: {
    mostOil: null,
    giftOil: 12,
    burn: 0.005,
    guideSteps: 10,
    roused: 0,
    tribute: 0,
    rivalry: 0,
    stairHeals: 0.1,
    offer: 3,
    tunnels: [3, 6],
  },
  hasLooseFlask: true,
  hasDryFloor: false,
  turnsAbout: false,
  dimmed: 0,
};

const withTerms = (name: string, rule: string, change: Partial<Terms>): Rung => ({
  name,
  rule,
  change: ({ terms }) => ({ terms: { ...terms, ...change } }),
});

const rungOf = (name: string, rule: string, change: Partial<Conditions>): Rung => ({
  name,
  rule,
  change: () => change,
});

const RUNGS: readonly Rung[] = [
  withTerms('Light sleepers', "Each battle gives the floor's other lairs 20% more health.", { roused: 0.2 }),
  withTerms('The champion', 'A champion guards the lord. Each level that you gain gives him 60% more health.', {
    rivalry: 0.6,
  }),
  withTerms('Tribute', 'Each lair that you leave behind gives the lord 3% more health.', { tribute: 0.03 }),
  rungOf('Hoarders', 'No flask lies in the open. Only lairs hold flasks.', { hasLooseFlask: false }),
  rungOf('A dry floor', `Floor ${DEEP_FLOOR} has no spring.`, { hasDryFloor: true }),
  withTerms('Slim pickings', 'A chest holds two cards, and a level offers two traits.', { offer: 2 }),
  rungOf(ABOUT_TURN.name, `The lord ${ABOUT_TURN.rule}.`, { turnsAbout: true }),
  withTerms('Cold stairs', 'The stair heals nobody.', { stairHeals: 0 }),
  rungOf('A dim lamp', 'In a tunnel, six fewer moves are free.', { dimmed: 6 }),
  withTerms('Wide awake', "Each battle gives the floor's other lairs 50% more health, instead of 20%.", {
    roused: 0.5,
  }),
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
