/** Why a move was not made. The `code` is stable, for programs; the `message` is for people. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

/** What a move did, as events in the order they happened, or why it was refused. */
export type Outcome<Event> = { readonly ok: true; readonly events: readonly Event[] } | Refusal;

/** What every game's observation has. */
interface Observation {
  readonly status: string;
}

/** The contract that lets a `Session` record and reopen any game. */
export interface Game<Move extends string = string, Event = unknown, View extends Observation = Observation> {
  readonly kind: SaveFormat;
  /** Plain data that starts this very game again, dice included. */
  readonly setup: object;
  /** Makes a move. A refused one changes nothing. */
  play(move: Move): Outcome<Event>;
  /** What the player may know, as plain data. */
  observe(): View;
  /** The moves that `play` would accept now. */
  legalMoves(): Move[];
  /** Games with undo only: takes back the last move. The dice go back with it; what the player learned stays. */
  takeBack?(): void;
  /** For a game whose undo stops at a roll or a discovery: whether the last move can be taken back. */
  canTakeBack?(): boolean;
  /** Games without undo only: a setup that starts from the present, so that a save can drop its history. */
  snapshot?(): object;
}

/** Names a game in saves. */
export interface SaveFormat {
  readonly name: string;
  /** Goes up whenever the same setup and moves would play out differently. */
  readonly rulesVersion: number;
}

/** Names a game in saves, and starts it from a stored setup. */
export interface GameKind<G extends Game = Game> extends SaveFormat {
  /** @internal Throws `InputError` for a stored setup that may be sound but is not for this kind, such as a mod's. */
  admit?(setup: unknown): void;
  /** Checks a stored setup and starts its game, by the rules of that version or else the newest. Throws `InputError`. */
  open(setup: unknown, rulesVersion?: number): G;
}

/** What a list of saves needs of a game. The catalog loads one for each. */
export interface GameDefinition<G extends Game = Game> {
  readonly kind: GameKind<G>;
  /** A short name for one game, such as "Classic 10x10, seed 7". */
  title(setup: G['setup']): string;
  /** How far along it is, such as "12 moves". */
  progress(view: ViewOf<G>): string;
}

export type MoveOf<G extends Game> = ReturnType<G['legalMoves']>[number];
export type EventOf<G extends Game> = G extends Game<string, infer Event> ? Event : never;
export type ViewOf<G extends Game> = ReturnType<G['observe']>;

export function accept<Event>(events: readonly Event[]): Outcome<Event> {
  return { ok: true, events };
}

/** Says why a move can't be made: `refuse('deep', 'The water is too deep.')`. */
export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export const GAME_OVER: Refusal = refuse('game-over', 'The game is over. Undo, restart or start a new one.');
