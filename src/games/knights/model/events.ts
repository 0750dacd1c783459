import type { CampaignEvent } from './campaign-view.js';
import type { FortuneView } from './fortune.js';
import type { KnightView } from './knight.js';
import type { MobView } from './mob.js';

/** A BattleResult says how a battle ended. A stand-off is a draw, and does not count as a win. */
export type BattleResult = 'victory' | 'defeat' | 'stand-off';

/** A Pair names the two fighters in an event. `knight` is an id, and `monster` is an index in the battle, from 0. */
interface Pair {
  readonly round: number;
  readonly knight: number;
  readonly monster: number;
}

/** An AttackEvent describes one attack. `hp` is the health that the defender has left. */
export interface AttackEvent extends Pair {
  readonly type: 'attack';
  readonly by: 'knight' | 'monster';
  /** This is the roll of the 20-sided die, before the modifier is added. */
  readonly roll: number;
  readonly modifier: number;
  readonly armor: number;
  /** The damage is 0 if the attack missed. */
  readonly damage: number;
  readonly hp: number;
}

/** A BattleEvent is something that happened within a battle. */
export type BattleEvent =
  | { readonly type: 'battle'; readonly knights: readonly KnightView[]; readonly monsters: readonly MobView[] }
  | AttackEvent
  | ({ readonly type: 'monster-fell'; readonly rewarded: readonly number[] } & Pair)
  | ({ readonly type: 'knight-fell' } & Pair)
  // Only the Expedition game has these two healing events. `hp` is the fighter's health after the healing.
  | { readonly type: 'knight-healed'; readonly knight: number; readonly amount: number; readonly hp: number }
  | { readonly type: 'monster-healed'; readonly monster: number; readonly amount: number; readonly hp: number }
  // Only the Expedition has this event. From this round on, the knights stand in the opposite order.
  | { readonly type: 'reversed'; readonly round: number }
  | { readonly type: 'battle-ended'; readonly result: BattleResult; readonly rounds: number };

/** A KnightsEvent is something that happened in a game of Knights. Later releases may add more types. */
export type KnightsEvent =
  | { readonly type: 'joined' | 'left'; readonly knight: number }
  | { readonly type: 'fortune'; readonly knight: number; readonly fortune: FortuneView }
  | BattleEvent
  | CampaignEvent
  | { readonly type: 'quest-ended'; readonly victories: number };

/** A Tally holds one knight's totals. `dealt` and `taken` are damage, and `felled` counts defeated monsters. */
export interface Tally {
  dealt: number;
  taken: number;
  felled: number;
  xp: number;
  fell: boolean;
}

export function tallyOf(id: number, events: readonly KnightsEvent[]): Tally {
  const tally: Tally = { dealt: 0, taken: 0, felled: 0, xp: 0, fell: false };
  for (const event of events) {
    if (event.type === 'monster-fell' && event.rewarded.includes(id)) tally.xp++;
    if (!('knight' in event) || event.knight !== id) continue;
    if (event.type === 'attack') tally[event.by === 'knight' ? 'dealt' : 'taken'] += event.damage;
    if (event.type === 'monster-fell') tally.felled++;
    if (event.type === 'knight-fell') tally.fell = true;
  }
  return tally;
}

export function totalXp(knights: readonly { readonly xp: number }[]): number {
  return knights.reduce((total, { xp }) => total + xp, 0);
}
