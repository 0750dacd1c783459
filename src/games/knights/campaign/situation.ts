// These functions answer simple questions about an observation of a campaign, for the rules and the views alike.

import { expected } from '../../../core/errors.js';
import { SIDES } from '../model/attributes.js';
import type { CampaignView, RoadView } from '../model/campaign-view.js';
import type { MobView } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import { MAX_LORD } from './constants.js';

/** Call this only where the game is known to be a campaign. */
export function campaignOf(state: KnightsView): CampaignView {
  return expected(state.campaign);
}

/** The last day is the day on which the company faces the lord. */
export function isLastDay({ day, days }: Pick<CampaignView, 'day' | 'days'>): boolean {
  return day > days;
}

/** After a victory, returns the level of the next lord, if there is a harder one. */
export function nextLord({ status, campaign }: KnightsView): number | undefined {
  return campaign && status === 'won' && campaign.lordLevel < MAX_LORD ? campaign.lordLevel + 1 : undefined;
}

export function roadInHand({ roads, road }: CampaignView): RoadView | undefined {
  return roads[(road ?? 0) - 1];
}

/** Nobody may flee on a narrow road. Nobody may flee from the lord either, and then `road` is undefined. */
export function mayFlee(road: Pick<RoadView, 'kind'> | undefined): boolean {
  return road !== undefined && road.kind !== 'narrow';
}

/** Returns whether one blow from a standing monster could fell the knight. */
export function inDanger(knight: MobView, monsters: readonly MobView[]): boolean {
  return monsters.some(({ hp, damageDie }) => hp > 0 && SIDES[damageDie] >= knight.hp);
}
