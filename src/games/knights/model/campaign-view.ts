import type { FortuneView } from './fortune.js';
import type { MobView } from './mob.js';

/** Only a campaign has these moves. Cards, roads and monsters are counted from 1, and knights are named by id. */
export type CampaignMove = 'rest' | 'fight' | 'flee all' | `${'take' | 'road' | 'attack' | 'flee'} ${number}`;

/** A rich road pays double XP, a spring heals after each victory, and a narrow road pays double but has no fleeing. */
export type RoadKind = 'plain' | 'rich' | 'spring' | 'narrow';

/** A RoadView is what the player sees of one of the day's roads. */
export interface RoadView {
  readonly name: string;
  readonly level: number;
  readonly kind: RoadKind;
  /** Each victory adds this much XP to what the knights bring home. */
  readonly bounty: number;
  /** This lists the monsters of each battle, in order. */
  readonly battles: readonly (readonly MobView[])[];
  /** Each knight brings home this much XP if the party wins every battle. */
  readonly reward: number;
  /** The note says in a few words what is special about the road. */
  readonly note?: string;
}

/** A Service sums up what one knight has done in the campaign so far. */
export interface Service {
  readonly id: number;
  readonly level: number;
  /** The knight gains the next level at this much XP. */
  readonly nextLevelAt: number;
  /** This is null unless the knight has fallen, which puts a knight out of the campaign. */
  readonly fellOnDay: number | null;
  readonly quests: number;
  readonly felled: number;
  readonly dealt: number;
  readonly flights: number;
}

/** A CampaignView is what the player knows of a campaign, besides what every game of Knights shows. */
export interface CampaignView {
  /** Days are counted from 1. The company meets the lord on day `days + 1`. */
  readonly day: number;
  readonly days: number;
  readonly lordLevel: number;
  /** This lists the lord first and then his guards, with their wounds. */
  readonly lord: readonly MobView[];
  readonly company: readonly Service[];
  /** There are no roads on the last day. */
  readonly roads: readonly RoadView[];
  /** This is the number of the road that the party is on, counted from 1. */
  readonly road: number | null;
  /** The haul is the XP that each knight would bring home if the party turned back now. */
  readonly haul: number;
  /** `offer` has the fortunes that are still on the table. `chooser` is the id of the knight who takes the next one. */
  readonly offer: readonly FortuneView[];
  readonly chooser: number | null;
  /** This is the number of the monster that `fight` would attack, counted from 1. */
  readonly target: number | null;
  /** The score never goes down. It is final when the campaign is over. */
  readonly score: number;
}

/** These are the events that only a campaign has. */
export type CampaignEvent =
  | { readonly type: 'day'; readonly day: number }
  | { readonly type: 'set-out' }
  | { readonly type: 'road'; readonly name: string }
  | { readonly type: 'fled' | 'came-home'; readonly knight: number; readonly xp: number }
  | { readonly type: 'levelled'; readonly knight: number; readonly level: number }
  | { readonly type: 'lord' }
  | { readonly type: 'campaign-ended'; readonly won: boolean };

/** A Stop says why a battle waits for the player. `knight` is an id, and `monster` is a place counted from 0. */
export type Stop =
  | { readonly reason: 'first-round' | 'long-battle' }
  | { readonly reason: 'monster-fell'; readonly monster: number }
  | { readonly reason: 'knight-fell' | 'danger'; readonly knight: number };

/** A Prospect says how one choice is likely to turn out. */
export interface Prospect {
  /** This is the chance of winning every battle that the choice leads to, if nobody flees. */
  readonly win: number;
  /** This many knights fall in those battles, on average. */
  readonly falls: number;
  /** For a road, this lists the prospects of its first battle, its first two battles, and all three. */
  readonly battles?: readonly Prospect[];
}

/** A Forecast lists the prospect of each choice under its command: `road 2`, `take 1`, `attack 3`, `y` or `quest`. */
export type Forecast = Readonly<Record<string, Prospect>>;
