import type { FortuneView } from './fortune.js';
import type { MobView } from './mob.js';

/** A campaign's own commands. Cards, roads and monsters are counted from 1, and knights are named by id. */
export type CampaignMove = 'rest' | 'fight' | 'flee all' | `${'take' | 'road' | 'attack' | 'flee'} ${number}`;

/** What sets a road apart: nothing, more XP, healing after each victory, or more XP and no fleeing. */
export type RoadKind = 'plain' | 'rich' | 'spring' | 'narrow';

/** One of the day's roads. */
export interface RoadView {
  readonly name: string;
  readonly level: number;
  readonly kind: RoadKind;
  /** The XP that each victory adds to the haul. */
  readonly bounty: number;
  /** The monsters of each battle, in order. */
  readonly battles: readonly (readonly MobView[])[];
  /** The XP that each knight brings home from all of it. */
  readonly reward: number;
  /** What else is special about it, in a few words. */
  readonly note?: string;
}

/** A knight's campaign so far. */
export interface Service {
  readonly id: number;
  readonly level: number;
  /** The XP at which he gains his next level. */
  readonly nextLevelAt: number;
  /** The day on which he fell and left the campaign, if he has. */
  readonly fellOnDay: number | null;
  readonly quests: number;
  readonly felled: number;
  readonly dealt: number;
  readonly flights: number;
}

/** What the player knows of a campaign, besides what every game of Knights shows. */
export interface CampaignView {
  /** Counted from 1. It is `days + 1` when the company meets the lord. */
  readonly day: number;
  readonly days: number;
  readonly lordLevel: number;
  /** The lord first, then his guards, with their wounds. */
  readonly lord: readonly MobView[];
  /** One for each knight, by id. */
  readonly company: readonly Service[];
  /** Empty on the last day. */
  readonly roads: readonly RoadView[];
  /** The road that the party is on, counted from 1. */
  readonly road: number | null;
  /** The XP that each knight would bring home now. */
  readonly haul: number;
  /** The fortunes still on the table, and the id of the knight who takes the next. */
  readonly offer: readonly FortuneView[];
  readonly chooser: number | null;
  /** The monster that `fight` would attack, counted from 1. */
  readonly target: number | null;
  /** The score so far. It never goes down, and is final when the campaign is over. */
  readonly score: number;
}

/** What happens in a campaign, besides the events of every game of Knights. */
export type CampaignEvent =
  | { readonly type: 'day'; readonly day: number }
  | { readonly type: 'set-out' }
  | { readonly type: 'road'; readonly name: string }
  | { readonly type: 'fled' | 'came-home'; readonly knight: number; readonly xp: number }
  | { readonly type: 'levelled'; readonly knight: number; readonly level: number }
  | { readonly type: 'lord' }
  | { readonly type: 'campaign-ended'; readonly won: boolean };

/** A reason why a battle waits for orders. `knight` is an id, and `monster` a place counted from 0, as in events. */
export type Stop =
  | { readonly reason: 'first-round' | 'long-battle' }
  | { readonly reason: 'monster-fell'; readonly monster: number }
  | { readonly reason: 'knight-fell' | 'danger'; readonly knight: number };

/** What one choice is likely to bring. */
export interface Prospect {
  /** The chance of winning all that it commits the party to, if nobody flees. */
  readonly win: number;
  /** How many knights are expected to fall on the way. */
  readonly falls: number;
  /** For a road: the prospect of turning back after each battle. The last is that of the whole road. */
  readonly battles?: readonly Prospect[];
}

/** The prospect of each choice in hand, under its command: `road 2`, `take 1`, `attack 3`, `y`, or `quest` for the lord. */
export type Forecast = Readonly<Record<string, Prospect>>;
