import type { CavesEvent } from '../../games/caves/rules/events.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import type { BattleEvent } from '../../games/knights/model/events.js';
import type { FortuneView } from '../../games/knights/model/fortune.js';
import type { TunnelEvent, TunnelMove } from '../../games/tunnel/rules/mine-tunnel.js';

/** In a move, a knight is named by his place in the line, and a card or a trait by its place in the offer, from 1. */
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

/** These events belong to the descent itself, and not to one of the three games. A knight is named by id. */
type DescentEvent =
  | { readonly type: 'mustered'; readonly knight: number }
  | { readonly type: 'floor'; readonly floor: number }
  | { readonly type: 'oil'; readonly from: 'flask' | 'miner' | 'battle'; readonly amount: number }
  | { readonly type: 'dark'; readonly steps: number }
  | { readonly type: 'spring' | 'stair' | 'detour' | 'chest' | 'passed' }
  | { readonly type: 'given'; readonly knight: number; readonly fortune: FortuneView }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'taught'; readonly knight: number; readonly trait: string }
  | { readonly type: 'filed'; readonly knights: readonly number[] }
  | { readonly type: 'thrown'; readonly oil: number; readonly damage: number }
  | { readonly type: 'ended'; readonly won: boolean };

/** An ExpeditionEvent is something that happened in a descent. The three games' own `won` events are left out. */
export type ExpeditionEvent = Exclude<CavesEvent | TunnelEvent, { type: 'won' }> | BattleEvent | DescentEvent;
