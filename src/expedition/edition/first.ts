// These are the first rules. Only stored descents still use them.

import { Dice } from '../../core/dice.js';
import { DEFAULT_LORD, PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { healthOf, lairsOf, lordAndBrood, scaled } from '../battle/lairs.js';
import { LORDS } from '../battle/lords.js';
import type { ExpeditionSetup } from '../model/setup.js';
import type { Edition } from './edition.js';
import { generateFloor } from './first-floors.js';

/** Knights with no traits would lose this many times their health in the last battle. */
const LORD_COST = 4.75;

/** In each of these tunnels, the lamp lights enough moves to reach about 40% of the orders. */
const TUNNEL_SHAPES = [
  { miners: 1, depth: 2, lit: 14 },
  { miners: 1, depth: 3, lit: 12 },
  { miners: 2, depth: 2, lit: 14 },
  { miners: 2, depth: 3, lit: 13 },
];

/** Each level of the lord adds 7.5% to the health that every battle costs. The lowest level is 5% easier still. */
const hardness = ({ lord }: ExpeditionSetup): number => 1 + 0.075 * (lord - DEFAULT_LORD) - (lord === 1 ? 0.05 : 0);

export const FIRST_EDITION: Edition = {
  startingOil: 26,
  ownTraits: [],
  seesEveryFall: false,
  untaught: [],
  terms: () => ({
    mostOil: 50,
    giftOil: 14,
    burn: 0.01,
    guideSteps: 2,
    roused: 0.2,
    tribute: 0,
    rivalry: 0,
    stairHeals: 0.1,
    offer: 3,
    tunnels: [2, 3, 4, 5, 6],
  }),
  rungRules: () => [
    {
      name: 'The first rules',
      rule: "Each battle gives the floor's other lairs 20% more health. From floor 4, two teleports are hidden.",
    },
  ],
  knights: ({ knights }) => knights,
  floor: ({ seed }, floor) => ({ board: generateFloor(seed, floor) }),
  deepTrait: () => undefined,
  lairs: (setup, floor, level, book) => lairsOf(setup, floor, level, book, { always: hardness(setup), aLevel: 1.33 }),
  lord(setup, book) {
    const lord = Dice.fromSeed(setup.seed, 'lord').pick(LORDS);
    const { name, words, trait } = lord;
    const cost = healthOf(setup) * LORD_COST * hardness(setup);
    return { name, words, rule: trait.rule, monsters: scaled(setup, lordAndBrood(setup, lord, trait), cost, book) };
  },
  tunnel: ({ seed }, floor) => ({
    ...Dice.fromSeed(seed, `tunnel ${floor}`).pick(floor === 2 ? TUNNEL_SHAPES.slice(0, 1) : TUNNEL_SHAPES),
    toPass: PARTY_SIZE,
    front: 'right',
  }),
};
