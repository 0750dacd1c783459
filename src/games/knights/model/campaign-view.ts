import type { FortuneView } from './fortune.js';
import type { MobView } from './mob.js';

/** Only a campaign has these moves. `take`, `road` and `attack` have a number from 1, and `flee` has a knight's id. */
export type CampaignMove = 'rest' | 'fight' | 'flee all' | `${'take' | 'road' | 'attack' | 'flee'} ${number}`;

/** Rich and narrow roads give double XP, but nobody can flee on a narrow one. A spring road heals after each win. */
export type RoadKind = 'plain' | 'rich' | 'spring' | 'narrow';

/** A RoadView is what the player sees of one of the day's roads. */
export interface RoadView {
  readonly name: string;
  readonly level: number;
  readonly kind: RoadKind;
  /** Each victory on this road adds this much to the XP that each knight gets when the quest ends. */
  readonly bounty: number;
  /** This lists the monsters of each battle, in order. */
  readonly battles: readonly (readonly MobView[])[];
  /** Each knight gets this much XP if the party wins every battle on this road. */
  readonly reward: number;
  /** The note says in a few words what is special about the road. */
  readonly note?: string;
}

/** A Service holds one knight's totals in a campaign, such as monsters defeated (`felled`) and escapes (`flights`). */
export interface Service {
  readonly id: number;
  readonly level: number;
  /** The knight gains the next level at this much XP. */
  readonly nextLevelAt: number;
  /** This is the day on which the knight dropped to 0 health and left the campaign, or null if he has not. */
  readonly fellOnDay: number | null;
  readonly quests: number;
  readonly felled: number;
  readonly dealt: number;
  readonly flights: number;
}

/** A CampaignView is what the player knows of a campaign, besides what every game of Knights shows. */
export interface CampaignView {
  /** Days are counted from 1. The battle with the lord (the final enemy) is on day `days + 1`. */
  readonly day: number;
  readonly days: number;
  readonly lordLevel: number;
  /** This lists the lord (the final enemy) first and then his guards, with their current health. */
  readonly lord: readonly MobView[];
  readonly company: readonly Service[];
  /** The party can choose from these roads today. The list is empty on the day of the final battle. */
  readonly roads: readonly RoadView[];
  /** This is the number of the road that the party is on, counted from 1. */
  readonly road: number | null;
  /** The haul is the XP that each knight would get if the party ended its quest now. */
  readonly haul: number;
  /** `offer` has the fortune cards that nobody has taken yet. `chooser` is the id of the knight who picks next. */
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

/** A Stop says why a battle has paused for the player. `knight` is an id, and `monster` is an index from 0. */
export type Stop =
  | { readonly reason: 'first-round' | 'long-battle' }
  | { readonly reason: 'monster-fell'; readonly monster: number }
  | { readonly reason: 'knight-fell' | 'danger'; readonly knight: number };

/** A Prospect is the likely result of one choice. */
export interface Prospect {
  /** This is the chance of winning every battle that the choice leads to, if nobody flees. */
  readonly win: number;
  /** This many knights drop to 0 health in the battles that the choice leads to, on average. */
  readonly falls: number;
  /** For a road, this lists the likely results after one, two and all three of the road's battles. */
  readonly battles?: readonly Prospect[];
}

/** Prospects map each possible command, such as `road 2`, `take 1` or `attack 3`, to that command's likely result. */
export type Prospects = Readonly<Record<string, Prospect>>;
