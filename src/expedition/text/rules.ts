// This file puts the rules into words. The figures come from the view, so they are right for every rung.

import { capitalize, count, percent } from '../../core/text/format.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { BUILT_IN_TRAITS } from '../battle/trait-book.js';
import { DETOUR_STEPS, FLOORS, MOST_TRAITS, XP_A_LEVEL } from '../model/constants.js';
import type { ExpeditionView, LordView, NamedRule, Terms, TrickView } from '../model/view.js';

const GOAL = `Take your knights down ${FLOORS} floors, and beat the lord of the deep. Everything costs oil or blood.`;

export const DETOUR = `A detour leaves the floor from anywhere, for the price of ${DETOUR_STEPS} steps.`;

export const TUNNEL_HELP =
  'Walk left or right to bring one end of the queue to the cave. Only that end can enter, and the last one in comes out first. You leave once the miners are last and the cave is empty.';

export const ALREADY_BEST = 'No other order is worth the walk.';

export const TRAIT_LIMIT = `A knight can have ${MOST_TRAITS} traits at most.`;

/** Returns all of a descent's rules, as short paragraphs. */
export function rulesOf({ terms, rungRules }: Pick<ExpeditionView, 'terms' | 'rungRules'>): string[] {
  const holds = terms.mostOil === null ? '' : `, of which the lantern holds ${terms.mostOil}`;
  return [
    GOAL,
    `Each step by anyone burns 1 oil${holds}. In the dark, it costs every knight 1 health.`,
    'The short way to the stair leads through a lair. To go round, the Miner digs rock and the Filler fills pits.',
    'A boulder, a gate or twin teleports can save steps, but you must move the team yourself to use them.',
    'Each side strikes the first of the other, unless a trait says otherwise. A blow at an empty place hits the last knight.',
    `Every ${XP_A_LEVEL} XP is a level, and a trait to teach. ${TRAIT_LIMIT}`,
    'To be "30% short" of a win means that, with average dice, the lord and his guards would keep 30% of their health.',
    'An offer says what each choice would do against the lord, and how much health rested knights would save in a lair.',
    'A fallen knight is carried until a spring raises him. A new card replaces the one that a knight has.',
    ...(terms.stairHeals > 0 ? [`The stair heals each standing knight by ${percent(terms.stairHeals)}.`] : []),
    `After each floor, a miner gives ${terms.giftOil} oil. Only in a tunnel can the knights change their order.`,
    describeThrowing(terms),
    'The lord has more health on some rungs than on others.',
    ...rungRules.map(describeRule),
  ];
}

/** Says what to do at the muster. A roster of the player's own may have fewer than four knights. */
export function describeMuster({ offered = [] }: ExpeditionView): string {
  const knights = offered.length < PARTY_SIZE ? 'every knight' : 'four knights';
  return `Pick ${knights}, front first, to go down ${FLOORS} floors and beat the lord.`;
}

export function describeRule({ name, rule }: NamedRule): string {
  return `${name}: ${rule}`;
}

export function describeLord({ name, rule }: LordView): string {
  return `${name} ${rule}.`;
}

/** Returns the miner's warning about the deep floors, or '' if there is none. */
export function describeDeep({ deepTrait, board }: ExpeditionView): string {
  return deepTrait && board
    ? `From here on, every lair has a ${deepTrait}, which ${BUILT_IN_TRAITS.get(deepTrait).rule}.`
    : '';
}

export function describeThrowing({ burn }: Terms): string {
  return `The oil that is left is thrown at the lord. Every ${count(Math.round(0.01 / burn), 'drop')} will burn 1% of his health.`;
}

export function describeGuide({ guideSteps }: Terms): string {
  return `The miner leads the way for ${guideSteps} more oil. Keeping the order costs nothing extra.`;
}

const TRICKS: Readonly<Record<TrickView['kind'], string>> = {
  boulder: 'anyone can push the boulder, and it fills a pit',
  gate: 'the gate opens while a helper or a boulder is on the plate',
  twins: 'only a helper can jump between the twins, and he swaps places with whoever is on the other one',
};

/** Returns how many moves the floor's trick takes. That number is right only until the team takes a step. */
export function movesOfTrick({ trick, chronicle, floor }: ExpeditionView): number | undefined {
  return chronicle[floor - 1]?.steps ? undefined : trick?.moves;
}

/** Says that the floor has a puzzle, or returns '' if its prize is taken. */
export function describeTrickBriefly(view: ExpeditionView): string {
  const moves = movesOfTrick(view);
  const distance = moves ? `is ${moves} moves away` : 'may cost less oil';
  return view.trick ? `The ${view.trick.prize} ${distance} if you lead the team yourself.` : '';
}

/** Sets the floor's puzzle, and gives none of its moves away. */
export function describeTrick(view: ExpeditionView): string {
  return view.trick ? `${describeTrickBriefly(view)} ${capitalize(TRICKS[view.trick.kind])}.` : '';
}
