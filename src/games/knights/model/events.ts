import type { CampaignEvent } from './campaign-view.js';
import type { FortuneView } from './fortune.js';
import type { KnightView } from './knight.js';
import type { MobView } from './mob.js';

/** How a battle ended. A stand-off is not a win. */
export type BattleResult = 'victory' | 'defeat' | 'stand-off';

/** A knight, by id, and a monster, by its place in the line-up counted from 0. */
interface Pair {
  readonly round: number;
  readonly knight: number;
  readonly monster: number;
}

/** One swing. `hp` is what the defender has left. */
export interface AttackEvent extends Pair {
  readonly type: 'attack';
  readonly by: 'knight' | 'monster';
  /** The D20, before the modifier. */
  readonly roll: number;
  readonly modifier: number;
  readonly armor: number;
  /** 0 for a miss. */
  readonly damage: number;
  readonly hp: number;
}

/** What happens within a battle. */
export type BattleEvent =
  | { readonly type: 'battle'; readonly knights: readonly KnightView[]; readonly monsters: readonly MobView[] }
  | AttackEvent
  | ({ readonly type: 'monster-fell'; readonly rewarded: readonly number[] } & Pair)
  | ({ readonly type: 'knight-fell' } & Pair)
  // Only the Expedition's traits heal. `hp` is what the fighter has now.
  | { readonly type: 'knight-healed'; readonly knight: number; readonly amount: number; readonly hp: number }
  | { readonly type: 'monster-healed'; readonly monster: number; readonly amount: number; readonly hp: number }
  | { readonly type: 'battle-ended'; readonly result: BattleResult; readonly rounds: number };

/** Something that happened in Knights. Later releases may add kinds. */
export type KnightsEvent =
  | { readonly type: 'joined' | 'left'; readonly knight: number }
  | { readonly type: 'fortune'; readonly knight: number; readonly fortune: FortuneView }
  | BattleEvent
  | CampaignEvent
  | { readonly type: 'quest-ended'; readonly victories: number };
