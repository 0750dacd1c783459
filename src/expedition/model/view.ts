import { checkArgument } from '../../core/arguments.js';
import type { Place } from '../../games/caves/rules/directions.js';
import type { MemberView } from '../../games/caves/rules/game.js';
import type { DiceType } from '../../games/knights/model/attributes.js';
import type { FortuneView } from '../../games/knights/model/fortune.js';
import type { KnightView } from '../../games/knights/model/knight.js';
import type { MobView } from '../../games/knights/model/mob.js';
import type { TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';

/** A knight as the player sees him, with the names of his traits. */
export interface CompanionView extends KnightView {
  /** His die without a fortune. */
  readonly ownDie: DiceType;
  readonly traits: readonly string[];
}

/** A monster as the player sees it, with the names of its traits. */
export interface FoeView extends MobView {
  readonly traits: readonly string[];
}

/** A lair that is still to be fought. */
export interface LairView {
  /** Its sign on the board. */
  readonly sign: string;
  readonly at: Place;
  readonly xp: number;
  readonly monsters: readonly FoeView[];
}

/** The lord, who is the last of `monsters`. */
export interface LordView {
  readonly name: string;
  readonly words: string;
  readonly monsters: readonly FoeView[];
}

/** A tunnel. The knights are 1 to 4, by their places as they came in, and a miner is M. The way down is to the right. */
export interface PassingView extends TunnelPosition {
  /** How many the cave holds. */
  readonly depth: number;
  /** How many more moves the miner's lamp lights. */
  readonly lit: number;
}

/** What there is to choose while the status is `choice`. */
export type PendingChoice =
  | { readonly type: 'fortune'; readonly cards: readonly FortuneView[] }
  | { readonly type: 'trait'; readonly traits: readonly string[] }
  | { readonly type: 'lord' };

/** What the chronicle keeps of one floor, and of the tunnel after it. */
export interface FloorLog {
  readonly steps: number;
  /** Of those, the steps in the dark. */
  readonly dark: number;
  /** The XP of each lair that was fought. */
  readonly lairs: readonly number[];
  /** The names of those who fell. */
  readonly fallen: readonly string[];
  readonly fortune?: string;
  readonly spring?: boolean;
  readonly detour?: boolean;
}

/** What the player knows of a descent. */
export interface ExpeditionView {
  readonly status: 'muster' | 'floor' | 'choice' | 'tunnel' | 'won' | 'lost';
  readonly moves: number;
  /** From 1; in a tunnel, the floor that it leads to. The lord's hall is 6. */
  readonly floor: number;
  readonly oil: number;
  readonly level: number;
  readonly xp: number;
  /** The knights, from the front. */
  readonly file: readonly CompanionView[];
  /** At muster, the knights on offer. */
  readonly offered?: readonly CompanionView[];
  /** The floor in view, as in Caves. The lord's hall has none. */
  readonly board?: readonly string[];
  readonly terrain?: readonly string[];
  readonly team?: readonly MemberView[];
  readonly lairs: readonly LairView[];
  /** The cards in its chest, until that is opened. */
  readonly chest: readonly FortuneView[];
  readonly tunnel?: PassingView;
  readonly choice?: PendingChoice;
  readonly lord: LordView;
  /** The lord's level, from 1 to 10. */
  readonly difficulty: number;
  readonly chronicle: readonly FloorLog[];
  /** So far. */
  readonly score: number;
}

/** For the exports that take an observation, where a game or a session is easily passed instead. */
export function checkView(view: ExpeditionView): void {
  checkArgument(
    Array.isArray(view?.file) && Array.isArray(view.lairs),
    'The view must be what observe() returns in an Expedition.',
  );
}
