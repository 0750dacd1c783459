// In Tunnel, a queue of miners stands in a passage that is too narrow for anyone to pass. A small cave beside its
// middle works as a stack: the last miner in is the first one out. The player uses the cave to put the queue into the
// goal order. This file holds all of the rules.

import { checkArgument } from '../../../core/arguments.js';
import { accept, GAME_OVER, type GameKind, type Outcome, type Refusal, refuse } from '../../../core/game.js';
import { quote } from '../../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../../../puzzle/definition.js';
import { chooseTunnel } from './choice.js';
import { type CrewOptions, checkSetup, TUNNEL_PRESETS, type TunnelPreset, type TunnelSetup } from './setup.js';

/** The moves are listed in the order of their numbers in the menu. */
export const TUNNEL_MOVES = ['left', 'right', 'enter', 'leave'] as const;

/** A move walks the queue to one side, or sends one miner into the cave or out of it. */
export type TunnelMove = (typeof TUNNEL_MOVES)[number];

/** The cave is drawn above the tunnel, so the up arrow means "enter" and the down arrow means "leave". */
export function moveOfArrow(arrow: string): TunnelMove | undefined {
  return TUNNEL_MOVES[['left', 'right', 'up', 'down'].indexOf(arrow)];
}

/** Where the queue of miners stands: left of the cave, right of the cave, or in the middle, in front of it. */
export type Side = 'left' | 'middle' | 'right';

/** An event says what a move did. `miner` is the letter of the miner's crew (team), such as `B` for blue. */
export type TunnelEvent =
  | { readonly type: 'walked'; readonly side: Side }
  | { readonly type: 'entered' | 'emerged'; readonly miner: string }
  | { readonly type: 'won' };

/** A position says where every miner stands. */
export interface TunnelPosition {
  /** The queue has one letter for each miner in the tunnel, from left to right. */
  readonly queue: string;
  readonly side: Side;
  /** These are the miners in the cave, in the order in which they went in. */
  readonly cave: string;
}

/** A view shows the whole game, since Tunnel hides nothing from the player. */
export interface TunnelView extends PuzzleView, TunnelPosition {
  readonly goal: string;
  /** The depth is the number of miners that the cave can hold. */
  readonly depth: number;
}

/** Pass this to `Session.open` to reopen a saved game of Tunnel. */
export const TUNNEL: GameKind<MineTunnel> = {
  name: 'tunnel',
  rulesVersion: 1,
  open: (setup) => new MineTunnel(setup as TunnelSetup),
};

/**
 * A game of Tunnel has a narrow passage, a queue of miners, and a small cave beside the middle of the passage.
 *
 * @example
 * ```js
 * import { MineTunnel } from 'underhall/tunnel';
 * const tunnel = new MineTunnel({ start: 'BO', goal: 'OB' });
 * for (const move of ['left', 'enter', 'right', 'leave']) tunnel.play(move);
 * console.log(tunnel.observe().status); // won
 * ```
 */
export class MineTunnel implements Puzzle {
  readonly history = 'full-undo';
  readonly kind: GameKind = TUNNEL;
  readonly setup: TunnelSetup & { readonly cave: number };
  protected position: TunnelPosition;
  /** This stack holds the position before each move, so that `takeBack` can return to it. */
  readonly #earlier: TunnelPosition[] = [];

  /** Throws `InputError` if the setup is invalid (too many miners, for example), or if it starts at its goal. */
  constructor(setup: TunnelSetup) {
    this.setup = this.check(setup);
    this.position = { queue: this.setup.start, side: 'middle', cave: '' };
  }

  /** Makes a random tunnel. The `classic` preset has blue and orange miners, and `deep` has more colours. */
  static random(options: CrewOptions & { readonly preset?: TunnelPreset }): MineTunnel {
    checkArgument(TUNNEL_PRESETS.includes(options.preset ?? 'classic'), "The preset is 'classic' or 'deep'.");
    return new MineTunnel(chooseTunnel(options));
  }

  /** @internal */
  get moment(): unknown {
    return this.position;
  }

  /** The queue walks left, until its right end is at the cave's edge. */
  left(): Outcome<TunnelEvent> {
    return this.#objection('left') ?? this.#advance({ side: 'left' }, { type: 'walked', side: 'left' });
  }

  /** The queue walks right, until its left end is at the cave's edge. */
  right(): Outcome<TunnelEvent> {
    return this.#objection('right') ?? this.#advance({ side: 'right' }, { type: 'walked', side: 'right' });
  }

  /** The miner who stands beside the cave steps into it. */
  enter(): Outcome<TunnelEvent> {
    const refusal = this.#objection('enter');
    if (refusal) return refusal;
    const { queue, side, cave } = this.position;
    // A queue on the left has its last miner beside the cave. A queue on the right has its first miner there.
    const miner = side === 'left' ? queue.slice(-1) : queue.slice(0, 1);
    const rest = side === 'left' ? queue.slice(0, -1) : queue.slice(1);
    return this.#advance({ queue: rest, cave: cave + miner }, { type: 'entered', miner });
  }

  /** The last miner who entered the cave comes out, and joins the end of the queue that is beside the cave. */
  leave(): Outcome<TunnelEvent> {
    const refusal = this.#objection('leave');
    if (refusal) return refusal;
    const { queue, side, cave } = this.position;
    const miner = cave.slice(-1);
    const longer = side === 'left' ? queue + miner : miner + queue;
    return this.#advance({ queue: longer, cave: cave.slice(0, -1) }, { type: 'emerged', miner });
  }

  play(move: TunnelMove): Outcome<TunnelEvent> {
    return TUNNEL_MOVES.includes(move)
      ? this[move]()
      : refuse('unknown-command', `${quote(String(move))} is not a move.`);
  }

  takeBack(): void {
    this.position = this.#earlier.pop() ?? this.position;
  }

  legalMoves(): TunnelMove[] {
    return TUNNEL_MOVES.filter((move) => !this.#objection(move));
  }

  observe(): TunnelView {
    const { goal, cave: depth } = this.setup;
    return { status: this.isWon() ? 'won' : 'playing', moves: this.#earlier.length, ...this.position, goal, depth };
  }

  /** A subclass may replace this check and `isWon`, to play the same moves with other people or another goal. */
  protected check(setup: TunnelSetup): MineTunnel['setup'] {
    return checkSetup(setup);
  }

  /** Compares only the queue with the goal. The goal includes every miner, so a match means an empty cave. */
  protected isWon(): boolean {
    return this.position.queue === this.setup.goal;
  }

  /** Returns the reason why a move is not allowed, or `undefined` if the move is allowed. */
  #objection(move: TunnelMove): Refusal | undefined {
    const { queue, side, cave } = this.position;
    if (this.isWon()) return GAME_OVER;
    if (move === side) return refuse('already-there', `The queue is already on the ${side}.`);
    if (move === 'leave' && !cave) return refuse('cave-empty', 'Nobody is in the cave.');
    if (move !== 'enter') return undefined;
    if (side === 'middle')
      return refuse('in-the-middle', 'The queue stands across the cave. Walk left or right first.');
    if (!queue) return refuse('queue-empty', 'Everyone is in the cave already.');
    return cave.length === this.setup.cave ? refuse('cave-full', 'The cave is full.') : undefined;
  }

  /** Makes an allowed move. `change` holds the parts of the position that the move replaces. */
  #advance(change: Partial<TunnelPosition>, event: TunnelEvent): Outcome<TunnelEvent> {
    this.#earlier.push(this.position);
    this.position = { ...this.position, ...change };
    return accept(this.isWon() ? [event, { type: 'won' }] : [event]);
  }
}
