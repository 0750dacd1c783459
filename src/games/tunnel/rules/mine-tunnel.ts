import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { accept, GAME_OVER, type GameKind, type Outcome, type Refusal, refuse } from '../../../core/game.js';
import { checked } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../../../puzzle/definition.js';
import { chooseTunnel } from './choice.js';
import {
  type CrewOptions,
  checkSetup,
  setupSchema,
  TUNNEL_PRESETS,
  type TunnelPreset,
  type TunnelSetup,
} from './setup.js';

/** In the order of their menu numbers. */
export const TUNNEL_MOVES = ['left', 'right', 'enter', 'leave'] as const;

/** One of the four moves. */
export type TunnelMove = (typeof TUNNEL_MOVES)[number];

/** The cave is drawn above the tunnel, so up is in. */
export function moveOfArrow(arrow: string): TunnelMove | undefined {
  return TUNNEL_MOVES[['left', 'right', 'up', 'down'].indexOf(arrow)];
}

/** Where the queue stands, seen from the cave. */
export type Side = 'left' | 'middle' | 'right';

/** What a move did. A miner is named by his crew's letter. */
export type TunnelEvent =
  | { readonly type: 'walked'; readonly side: Side }
  | { readonly type: 'entered' | 'emerged'; readonly miner: string }
  | { readonly type: 'won' };

/** Where everyone stands. */
export interface TunnelPosition {
  /** The miners in the tunnel, from the lift to the coal face. */
  readonly queue: string;
  readonly side: Side;
  /** The miners in the cave, first in first. */
  readonly cave: string;
}

/** A game of Tunnel. Nothing in it is hidden. */
export interface TunnelView extends PuzzleView, TunnelPosition {
  readonly goal: string;
  /** How many miners the cave holds. */
  readonly depth: number;
}

/** Names Tunnel to `Session.open`. */
export const TUNNEL: GameKind<MineTunnel> = {
  name: 'tunnel',
  rulesVersion: 1,
  open: (setup) => new MineTunnel(setup as TunnelSetup),
};

/** A one-lane tunnel with a queue of miners in it and a small cave off its middle. */
export class MineTunnel implements Puzzle {
  readonly history = 'full-undo';
  readonly kind: GameKind = TUNNEL;
  readonly setup: TunnelSetup & { readonly cave: number };
  readonly #isGoal: (position: TunnelPosition) => boolean;
  #now: TunnelPosition;
  readonly #earlier: TunnelPosition[] = [];

  /** Throws `InputError` for a setup past the limits, or one that starts at its goal. */
  constructor(setup: TunnelSetup);
  /** @internal A tunnel with any letters for its people, any goal and any opening position. It can't be saved. */
  constructor(
    setup: Required<Pick<TunnelSetup, 'start' | 'goal' | 'cave'>>,
    isGoal: (position: TunnelPosition) => boolean,
    opening?: TunnelPosition,
  );
  constructor(setup: TunnelSetup, isGoal?: (position: TunnelPosition) => boolean, opening?: TunnelPosition) {
    const own = typeof isGoal === 'function';
    this.setup = own ? { cave: 1, ...setup } : checkSetup(checked(setupSchema, setup));
    // The goal names every miner, so a queue that matches it leaves nobody in the cave.
    this.#isGoal = own ? isGoal : ({ queue }) => queue === this.setup.goal;
    this.#now = (own && opening) || { queue: this.setup.start, side: 'middle', cave: '' };
  }

  /** Blue against orange, with one to four miners in each crew unless its size is given; or a deep tunnel. */
  static random(options: CrewOptions & { readonly preset?: TunnelPreset }): MineTunnel {
    checkOptions(options, "{ seed: 'oak' }");
    checkArgument(TUNNEL_PRESETS.includes(options.preset ?? 'classic'), "The preset is 'classic' or 'deep'.");
    return new MineTunnel(chooseTunnel(options));
  }

  /** @internal A game that starts from a position in play. It is for trying moves out, and can't be saved. */
  static from({ queue, side, cave, goal, depth }: TunnelView): MineTunnel {
    return new MineTunnel({ start: queue, goal, cave: depth }, (now) => now.queue === goal, { queue, side, cave });
  }

  /** The queue walks left, until its right end is at the cave's edge. */
  left(): Outcome<TunnelEvent> {
    return this.#objection('left') ?? this.#advance({ side: 'left' }, { type: 'walked', side: 'left' });
  }

  /** The queue walks right, until its left end is at the cave's edge. */
  right(): Outcome<TunnelEvent> {
    return this.#objection('right') ?? this.#advance({ side: 'right' }, { type: 'walked', side: 'right' });
  }

  /** The miner at the end beside the cave steps in. */
  enter(): Outcome<TunnelEvent> {
    const { queue, side, cave } = this.#now;
    const [miner, rest] = side === 'left' ? [queue.slice(-1), queue.slice(0, -1)] : [queue.slice(0, 1), queue.slice(1)];
    return this.#objection('enter') ?? this.#advance({ queue: rest, cave: cave + miner }, { type: 'entered', miner });
  }

  /** The last miner into the cave joins the end beside it. */
  leave(): Outcome<TunnelEvent> {
    const { queue, side, cave } = this.#now;
    const miner = cave.slice(-1);
    const change = { queue: side === 'left' ? queue + miner : miner + queue, cave: cave.slice(0, -1) };
    return this.#objection('leave') ?? this.#advance(change, { type: 'emerged', miner });
  }

  play(move: TunnelMove): Outcome<TunnelEvent> {
    return TUNNEL_MOVES.includes(move)
      ? this[move]()
      : refuse('unknown-command', `${quote(String(move))} is not a move.`);
  }

  takeBack(): void {
    this.#now = this.#earlier.pop() ?? this.#now;
  }

  legalMoves(): TunnelMove[] {
    return TUNNEL_MOVES.filter((move) => !this.#objection(move));
  }

  observe(): TunnelView {
    const { goal, cave: depth } = this.setup;
    return { status: this.#won ? 'won' : 'playing', moves: this.#earlier.length, ...this.#now, goal, depth };
  }

  get #won(): boolean {
    return this.#isGoal(this.#now);
  }

  #objection(move: TunnelMove): Refusal | undefined {
    const { queue, side, cave } = this.#now;
    if (this.#won) return GAME_OVER;
    if (move === side) return refuse('already-there', `The queue is already on the ${side}.`);
    if (move === 'leave' && !cave) return refuse('cave-empty', 'Nobody is in the cave.');
    if (move !== 'enter') return undefined;
    if (side === 'middle')
      return refuse('in-the-middle', 'The queue stands across the cave. Walk left or right first.');
    if (!queue) return refuse('queue-empty', 'Everyone is in the cave already.');
    return cave.length === this.setup.cave ? refuse('cave-full', 'The cave is full.') : undefined;
  }

  #advance(change: Partial<TunnelPosition>, event: TunnelEvent): Outcome<TunnelEvent> {
    this.#earlier.push(this.#now);
    this.#now = { ...this.#now, ...change };
    return accept(this.#won ? [event, { type: 'won' }] : [event]);
  }
}
