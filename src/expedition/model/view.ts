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
  /** This is the knight's damage die without a fortune (a card that changes the knight's stats). */
  readonly ownDie: DiceType;
  readonly traits: readonly string[];
}

/** A FoeView is what the player sees of a monster, with the names of its traits. */
export interface FoeView extends MobView {
  readonly traits: readonly string[];
}

/** A LairView shows a lair (a cave of monsters) that has not been fought yet. `sign` is its letter on the board. */
export interface LairView {
  readonly sign: string;
  readonly at: Place;
  readonly xp: number;
  /** The lair holds this much oil in flasks, which the knights take after a victory. */
  readonly oil: number;
  readonly monsters: readonly FoeView[];
}

/** The lord (the final enemy) is the last of `monsters`; the others are guards. `words` is the lord's greeting. */
export interface LordView {
  readonly name: string;
  readonly words: string;
  /** This is the lord's own rule, worded to follow his name: "strikes the last knight three times". */
  readonly rule: string;
  readonly monsters: readonly FoeView[];
}

export interface NamedRule {
  readonly name: string;
  /** This is a whole sentence. */
  readonly rule: string;
}

/** Terms are the figures of the rules that are not the same in every descent. */
export interface Terms {
  /** The lantern holds at most this much oil, or any amount if this is null. */
  readonly mostOil: number | null;
  /** A miner gives this much oil after each floor. */
  readonly giftOil: number;
  /** Each drop of oil that is thrown at the lord burns this fraction of his health. */
  readonly burn: number;
  /** In a tunnel, `follow` costs this many extra steps, unless the order is kept. */
  readonly guideSteps: number;
  /** Each battle adds this fraction to the health of the floor's other monsters. */
  readonly roused: number;
  /** Each lair that is left behind adds this fraction to the lord's health. */
  readonly tribute: number;
  /** Each new level adds this fraction to the health of the lord's champion. It is 0 if he has none. */
  readonly rivalry: number;
  /** The stair restores this fraction of each standing knight's maximum health. */
  readonly stairHeals: number;
  /** A chest holds this many cards, and a new level offers this many traits. */
  readonly offer: number;
  /** A tunnel leads to each of these floors. Floor 6 is the lord's hall. */
  readonly tunnels: readonly number[];
}

/** A TrickView shows the floor's puzzle. From the start of the floor, it reaches the prize at `at` in `moves` moves. */
export interface TrickView {
  readonly kind: 'boulder' | 'gate' | 'twins';
  readonly prize: 'chest' | 'spring';
  readonly at: Place;
  readonly moves: number;
}

/** A PassingView shows a tunnel. The knights are written 1 to 4, and a miner is M. */
export interface PassingView extends TunnelPosition {
  /** The front of the knights' line is at this end of the queue. The miners must get to the other end. */
  readonly front: 'left' | 'right';
  /** The side cave has room for this many people. */
  readonly depth: number;
  /** This many more moves are free, because the miner's lamp gives light. Later moves burn the player's oil. */
  readonly lit: number;
}

/** A PendingChoice says what the player must choose from while the status is `choice`. */
export type PendingChoice =
  | { readonly type: 'fortune'; readonly cards: readonly FortuneView[] }
  | { readonly type: 'trait'; readonly traits: readonly string[] }
  | { readonly type: 'lord' };

/** A FloorLog records what happened on one floor and in the tunnel after that floor. */
export interface FloorLog {
  readonly steps: number;
  /** This many of the steps were taken with no oil left. */
  readonly dark: number;
  /** This lists the XP from each battle that the knights won on the floor. */
  readonly lairs: readonly number[];
  /** This lists the names of the knights who dropped to 0 health. */
  readonly fallen: readonly string[];
  readonly fortune?: string;
  readonly spring?: boolean;
  readonly detour?: boolean;
}

/** An ExpeditionView holds everything that the player can see of the game. */
export interface ExpeditionView {
  readonly status: 'muster' | 'floor' | 'choice' | 'tunnel' | 'won' | 'lost';
  readonly moves: number;
  /** Floors are counted from 1, and the final battle is on floor 6. In a tunnel, this is the next floor's number. */
  readonly floor: number;
  readonly oil: number;
  readonly level: number;
  readonly xp: number;
  /** This lists the player's knights in battle order, from front to back. */
  readonly file: readonly CompanionView[];
  /** While the status is `muster`, the player picks the team from these knights. */
  readonly offered?: readonly CompanionView[];
  /** `board`, `terrain` and `team` show the floor, as in the game Caves. They are missing after the fifth floor. */
  readonly board?: readonly string[];
  readonly terrain?: readonly string[];
  readonly team?: readonly MemberView[];
  readonly lairs: readonly LairView[];
  /** These are the cards in the floor's chest. The list is empty after the chest is opened. */
  readonly chest: readonly FortuneView[];
  /** This is missing once the trick's prize has been taken. */
  readonly trick?: TrickView;
  readonly tunnel?: PassingView;
  readonly choice?: PendingChoice;
  /** One monster of every lair on the deep floors has this trait. The player learns it in the first tunnel. */
  readonly deepTrait?: string;
  readonly lord: LordView;
  /** This is the rung of the ladder, from 1 to 10. */
  readonly difficulty: number;
  /** These are the named rules that hold on this rung, with the newest one last. */
  readonly rungRules: readonly NamedRule[];
  readonly terms: Terms;
  readonly chronicle: readonly FloorLog[];
  readonly score: number;
}

/** Throws unless `view` came from `observe()`. Without this check, passing the game itself gives an empty answer. */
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
