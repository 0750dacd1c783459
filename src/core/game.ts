// The core folder holds the code that belongs to no particular game. This file defines a game: an object that accepts
// or refuses moves, returns what the player may know, and can be started again from plain data. Every game follows
// these interfaces, so one `Session` class can record, undo, save and reopen them all.

/** Why a move was not made. The `code` is stable, for programs; the `message` is for people. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

/** What a move did, as events in the order they happened, or why it was refused. */
export type Outcome<Event> = { readonly ok: true; readonly events: readonly Event[] } | Refusal;

/** An observation is what the player may know. Its `status` is `won` or `lost` when the game is over. */
interface Observation {
  readonly status: string;
}

/** The observation of a game with undo also counts the moves that have been made and not taken back. */
interface CountedObservation extends Observation {
  readonly moves: number;
}

interface BaseGame<Move extends string, Event, View> {
  readonly kind: SaveFormat;
  /** Plain data that starts this same game again, with the same random rolls. */
  readonly setup: object;
  /** @internal A game that was imagined from an observation begins after this many moves. No setup starts it again. */
  readonly imaginedAt?: number;
  /**
   * @internal Each move gives this a new value, and `takeBack` brings the old value back. A `Session` compares the
   * values to notice a move that it did not make.
   */
  readonly moment?: unknown;
  /** Makes a move. A refused move changes nothing. */
  play(move: Move): Outcome<Event>;
  /** Returns what the player may know, as plain data. */
  observe(): View;
  /** Returns the moves that `play` would accept now. */
  legalMoves(): Move[];
}

/** A game in which every move can be taken back, all the way to the start. */
export interface FullUndoGame<Move extends string, Event, View>
  extends BaseGame<Move, Event, View & CountedObservation> {
  readonly history: 'full-undo';
  /** Undoes the last move, and restores the state of the dice. What the player has discovered stays known. */
  takeBack(): void;
}

/** A game in which moves can be taken back only as far as the last roll of the dice or the last discovery. */
export interface LimitedUndoGame<Move extends string, Event, View>
  extends BaseGame<Move, Event, View & CountedObservation> {
  readonly history: 'limited-undo';
  canTakeBack(): boolean;
  takeBack(): void;
}

/** A game with no undo. Its save regularly replaces the old moves with a snapshot (a copy of the position). */
export interface NoUndoGame<Move extends string, Event, View> extends BaseGame<Move, Event, View> {
  readonly history: 'no-undo';
  /** Returns a setup that starts the game from the present position. */
  snapshot(): object;
}

/** Any game that a `Session` can record and reopen. Its `history` field says how much undo the game allows. */
export type Game<Move extends string = string, Event = unknown, View extends Observation = Observation> =
  FullUndoGame<Move, Event, View> | LimitedUndoGame<Move, Event, View> | NoUndoGame<Move, Event, View>;

/** The name and version that a game's saves carry in their first line. */
export interface SaveFormat {
  readonly name: string;
  /** The version of the game's rules. Increase it whenever the same setup and moves would give a different result. */
  readonly rulesVersion: number;
  /** @internal What to tell the player if a saved move is refused, in place of "the save is damaged". */
  readonly replayFault?: string;
}

/** Tells `Session.open` which game a save must hold, and how to start that game from the stored setup. */
export interface GameKind<G extends Game = Game> extends SaveFormat {
  /** @internal Throws `InputError` if a stored setup is valid, but this `GameKind` must not open it. */
  admit?(setup: unknown): void;
  /** Checks a stored setup and starts its game, with rules of `rulesVersion` (default: newest). Throws `InputError`. */
  open(setup: unknown, rulesVersion?: number): G;
}

/** What a list of saves needs to know about a game. The catalog loads one definition for each game. */
export interface GameDefinition<G extends Game = Game> {
  readonly kind: GameKind<G>;
  /** Returns a short name for one game, such as "Classic 10x10, seed 7". */
  title(setup: G['setup']): string;
  /** Says how far along a game is, such as "12 moves". */
  progress(view: ViewOf<G>): string;
}

export type MoveOf<G extends Game> = ReturnType<G['legalMoves']>[number];
export type EventOf<G extends Game> = G extends BaseGame<string, infer Event, unknown> ? Event : never;
export type ViewOf<G extends Game> = ReturnType<G['observe']>;

export function accept<Event>(events: readonly Event[]): Outcome<Event> {
  return { ok: true, events };
}

/**
 * Says why a move can't be made.
 *
 * @example
 * ```js
 * import { refuse } from 'underhall/caves';
 *
 * console.log(refuse('deep', 'The water is too deep.').ok); // false
 * ```
 */
export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export const GAME_OVER: Refusal = refuse('game-over', 'The game is over. Undo, restart or start a new one.');
