// What follows from an observation of a campaign. The rules, the forecasts and the views all ask here.

import { expected } from '../../../core/errors.js';
import { SIDES } from '../model/attributes.js';
import type { CampaignView, RoadView } from '../model/campaign-view.js';
import type { MobView } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import { MAX_LORD } from './constants.js';

/** For code that is only ever given a campaign. */
export function campaignOf(state: KnightsView): CampaignView {
  return expected(state.campaign);
}

/** Whether the company faces the lord. */
export function isLastDay({ day, days }: Pick<CampaignView, 'day' | 'days'>): boolean {
  return day > days;
}

/** The level of the lord whom a victory opens the way to, unless it was over the last. */
export function nextLord({ status, campaign }: KnightsView): number | undefined {
  return campaign && status === 'won' && campaign.lordLevel < MAX_LORD ? campaign.lordLevel + 1 : undefined;
}

export function roadInHand({ roads, road }: CampaignView): RoadView | undefined {
  return roads[(road ?? 0) - 1];
}

/** Nobody flees on a narrow road, or from the lord, who is on no road. */
export function mayFlee(road: Pick<RoadView, 'kind'> | undefined): boolean {
  return road !== undefined && road.kind !== 'narrow';
}

/** Whether one blow from a standing monster could fell him. */
export function inDanger(knight: MobView, monsters: readonly MobView[]): boolean {
  return monsters.some(({ hp, damageDie }) => hp > 0 && SIDES[damageDie] >= knight.hp);
}
