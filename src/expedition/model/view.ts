import { checkArgument } from '../../core/arguments.js';
import type { Place } from '../../games/caves/rules/directions.js';
import type { MemberView } from '../../games/caves/rules/game.js';
import type { DiceType } from '../../games/knights/model/attributes.js';
import type { FortuneView } from '../../games/knights/model/fortune.js';
import type { KnightView } from '../../games/knights/model/knight.js';
import type { MobView } from '../../games/knights/model/mob.js';
import type { TunnelPosition } from '../../games/tunnel/rules/mine-tunnel.js';

/** A CompanionView is what the player sees of a knight, with the names of the knight's traits. */
export interface CompanionView extends KnightView {
  /** This is the die that the knight would roll without a fortune. */
  readonly ownDie: DiceType;
  readonly traits: readonly string[];
}

/** A FoeView is what the player sees of a monster, with the names of its traits. */
export interface FoeView extends MobView {
  readonly traits: readonly string[];
}

/** A LairView shows a lair that has not been fought yet. `sign` is its letter on the board. */
export interface LairView {
  readonly sign: string;
  readonly at: Place;
  readonly xp: number;
  readonly monsters: readonly FoeView[];
}

/** The lord is the last of `monsters`, and any others are guards. The lord says `words` when the company arrives. */
export interface LordView {
  readonly name: string;
  readonly words: string;
  readonly monsters: readonly FoeView[];
}

/** In a tunnel, the knights are 1 to 4 in their order of entry, and a miner is M. The way down is to the right. */
export interface PassingView extends TunnelPosition {
  /** The side cave has room for this many people. */
  readonly depth: number;
  /** The miner's lamp lights this many more moves. Later moves burn the company's oil. */
  readonly lit: number;
}

/** A PendingChoice says what the player must choose from while the status is `choice`. */
export type PendingChoice =
  | { readonly type: 'fortune'; readonly cards: readonly FortuneView[] }
  | { readonly type: 'trait'; readonly traits: readonly string[] }
  | { readonly type: 'lord' };

/** A FloorLog is what the chronicle keeps of one floor, and of the tunnel after it. */
export interface FloorLog {
  readonly steps: number;
  /** This many of the steps were taken in the dark. */
  readonly dark: number;
  /** This lists the XP of each lair that was won. */
  readonly lairs: readonly number[];
  /** This lists the names of the knights who fell. */
  readonly fallen: readonly string[];
  readonly fortune?: string;
  readonly spring?: boolean;
  readonly detour?: boolean;
}

/** An ExpeditionView is what the player knows of a descent. */
export interface ExpeditionView {
  readonly status: 'muster' | 'floor' | 'choice' | 'tunnel' | 'won' | 'lost';
  readonly moves: number;
  /** Floors are counted from 1, and the lord's hall is 6. In a tunnel, this is the floor ahead. */
  readonly floor: number;
  readonly oil: number;
  readonly level: number;
  readonly xp: number;
  /** This is the line of knights, from the front. */
  readonly file: readonly CompanionView[];
  /** While the player is picking the company, these are the knights on offer. */
  readonly offered?: readonly CompanionView[];
  /** These three show the floor, as in Caves. They are left out in the lord's hall. */
  readonly board?: readonly string[];
  readonly terrain?: readonly string[];
  readonly team?: readonly MemberView[];
  readonly lairs: readonly LairView[];
  /** These are the cards in the floor's chest, until it is opened. */
  readonly chest: readonly FortuneView[];
  readonly tunnel?: PassingView;
  readonly choice?: PendingChoice;
  readonly lord: LordView;
  /** This is the lord's level, from 1 to 10. */
  readonly difficulty: number;
  readonly chronicle: readonly FloorLog[];
  readonly score: number;
}

/** A program might pass a game or a session in place of its observation, and get an empty answer. */
export function checkExpeditionView(view: ExpeditionView): void {
  checkArgument(
    Array.isArray(view?.file) && Array.isArray(view.lairs),
    'The view must be what observe() returns in an Expedition.',
  );
}

/** Returns a deep copy of plain data, so that a caller can change it without changing the game. */
export function copyOf<Data extends object>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
