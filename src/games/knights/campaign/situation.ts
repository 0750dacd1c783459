// These functions answer simple questions about a campaign's state. The rules and the display code both use them.

import { expected } from '../../../core/errors.js';
import { MAX_LORD, SIDES } from '../model/attributes.js';
import type { CampaignView, RoadView, Stop } from '../model/campaign-view.js';
import type { KnightsEvent } from '../model/events.js';
import type { MobView } from '../model/mob.js';
import { type KnightsView, partyOf } from '../model/rules.js';
import { ROUNDS_AN_ORDER } from './constants.js';

export function campaignOf(state: KnightsView): CampaignView {
  return expected(state.campaign);
}

/** Returns whether it is the day of the final battle, which comes after the `days` ordinary days. */
export function isLastDay({ day, days }: Pick<CampaignView, 'day' | 'days'>): boolean {
  return day > days;
}

/** After a won campaign, returns the next level of the lord (the final enemy), if there is a higher level. */
export function nextLord({ status, campaign }: KnightsView): number | undefined {
  return campaign && status === 'won' && campaign.lordLevel < MAX_LORD ? campaign.lordLevel + 1 : undefined;
}

export function roadInHand({ roads, road }: CampaignView): RoadView | undefined {
  return roads[(road ?? 0) - 1];
}

/** Knights may flee from a battle, except on a narrow road or in the final battle (where `road` is undefined). */
export function mayFlee(road: Pick<RoadView, 'kind'> | undefined): boolean {
  return road !== undefined && road.kind !== 'narrow';
}

/** Returns whether one attack by a living monster could bring the knight to 0 health. */
export function inDanger(knight: MobView, monsters: readonly MobView[]): boolean {
  return monsters.some(({ hp, damageDie }) => hp > 0 && SIDES[damageDie] >= knight.hp);
}

/** Returns the reasons why a battle waits for the player after these events. Outside a battle there are none. */
export function stopsOf(events: readonly KnightsEvent[], state: KnightsView): Stop[] {
  const { status, campaign, monsters } = state;
  if (!campaign || status !== 'battle') return [];
  const rounds = [...new Set(events.flatMap((event) => (event.type === 'attack' ? event.round : [])))];
  const mayAim = monsters.filter(({ hp }) => hp > 0).length > 1;

  const stops = events.flatMap((event): Stop[] => {
    if (event.type === 'battle' && rounds.length === 0) return [{ reason: 'first-round' }];
    if (event.type === 'monster-fell' && mayAim) return [{ reason: 'monster-fell', monster: event.monster }];
    if (event.type === 'knight-fell' && mayFlee(roadInHand(campaign)))
      return [{ reason: 'knight-fell', knight: event.knight }];
    return [];
  });
  if (rounds.length === ROUNDS_AN_ORDER) stops.push({ reason: 'long-battle' });
  const endangered = partyOf(state).filter((knight) => inDanger(knight, monsters));
  return [...stops, ...endangered.map(({ id }): Stop => ({ reason: 'danger', knight: id }))];
}

const FOR_A_WIN = 100;
const FOR_A_SURVIVOR = 10;

/** These are the parts of a campaign's score. All except `levels` are multiplied by `lordLevel`, the difficulty. */
interface ScoreParts {
  /** Each level that a knight has gained scores a point. */
  readonly levels: number;
  /** The player scores a point for each whole percent of health that the final enemy and his guards have lost. */
  readonly wounds: number;
  readonly victory: number;
  /** Surviving knights score only after a victory. Otherwise, losing a knight would lower the score. */
  readonly survivors: number;
}

type Scored = Pick<CampaignView, 'lordLevel' | 'lord' | 'company'>;

export function scoreParts({ lordLevel, lord, company }: Scored): ScoreParts {
  const health = lord.reduce((total, { maxHp }) => total + maxHp, 0);
  const left = lord.reduce((total, { hp }) => total + hp, 0);
  const standing = company.filter(({ fellOnDay }) => fellOnDay === null).length;
  return {
    levels: company.reduce((total, { level }) => total + level - 1, 0),
    wounds: lordLevel * Math.floor((100 * (health - left)) / health),
    victory: left === 0 ? lordLevel * FOR_A_WIN : 0,
    survivors: left === 0 ? lordLevel * FOR_A_SURVIVOR * standing : 0,
  };
}

export function campaignScore(campaign: Scored): number {
  const { levels, wounds, victory, survivors } = scoreParts(campaign);
  return levels + wounds + victory + survivors;
}
