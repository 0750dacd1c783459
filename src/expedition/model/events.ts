import type { Place } from '../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import type { BattleEvent } from '../../games/knights/model/events.js';
import type { FortuneView } from '../../games/knights/model/fortune.js';
import type { TunnelEvent, TunnelMove } from '../../games/tunnel/rules/mine-tunnel.js';

/** `take` has a knight's id. `give` and `teach` have an option's number, then a knight's position, both from 1. */
export type ExpeditionMove =
  | `take ${number}`
  | CavesMove
  | 'detour'
  | `give ${number} ${number}`
  | 'pass'
  | `teach ${number} ${number}`
  | TunnelMove
  | `follow ${string}`
  | 'fight';

/** A TraitDeed says what one knight's trait did: the damage that it added, and the health that it saved or healed. */
export interface TraitDeed {
  readonly knight: number;
  readonly trait: string;
  readonly dealt: number;
  readonly saved: number;
}

/** A Crossing is the team's whole walk over a floor. `board` is the floor as it was at first. */
export interface Crossing {
  readonly board: readonly string[];
  /** These are the lairs, prizes and flasks that were entered, in order, and then the stair. */
  readonly visits: readonly Place[];
  readonly steps: number;
}

/** Only the Expedition has these events; Caves, Tunnel and Knights don't. Each `knight` field holds a knight's id. */
type DescentEvent =
  | { readonly type: 'mustered'; readonly knight: number }
  | { readonly type: 'floor'; readonly floor: number }
  | { readonly type: 'oil'; readonly from: 'flask' | 'lair' | 'miner' | 'battle'; readonly amount: number }
  | { readonly type: 'dark'; readonly steps: number }
  | { readonly type: 'spring' | 'detour' | 'chest' | 'passed' }
  | { readonly type: 'stair'; readonly crossing: Crossing }
  | { readonly type: 'tribute'; readonly lairs: number; readonly health: number }
  | { readonly type: 'tally'; readonly deeds: readonly TraitDeed[] }
  | { readonly type: 'given'; readonly knight: number; readonly fortune: FortuneView }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'taught'; readonly knight: number; readonly trait: string }
  | { readonly type: 'filed'; readonly knights: readonly number[] }
  | { readonly type: 'thrown'; readonly oil: number; readonly damage: number }
  | { readonly type: 'ended'; readonly won: boolean };

/** An ExpeditionEvent is something that happened in the game. The `won` events of Caves and Tunnel are left out. */
export type ExpeditionEvent = Exclude<CavesEvent | TunnelEvent, { type: 'won' }> | BattleEvent | DescentEvent;
