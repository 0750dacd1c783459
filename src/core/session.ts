// A session stands between a game and whoever plays it. It passes each move on, and writes down every move that the
// game accepts as one line of text, called an entry. Undo, redo, restart and hints are entries too.
//
// A save is the game's setup followed by those entries. The setup fixes the dice, so playing the entries again always
// leads to the same position. That is how a save is reopened, and why no game needs code of its own for saving.

import { checkArgument } from './arguments.js';
import { atLine, catchInputError, InputError } from './errors.js';
import type { EventOf, Game, GameKind, MoveOf, Outcome, ViewOf } from './game.js';
import { accept, refuse } from './game.js';
import {
  foldHistory,
  LATER_RELEASE,
  MAX_ENTRIES,
  makeSave,
  parseEntry,
  parseSave,
  type Save,
  spellMove,
} from './save.js';
import { capitalize, quote } from './text/format.js';

/** Keeps a stored copy of a session's save up to date. The session calls it before each move is shown. */
export interface Journal {
  /** Adds one line to the save. `entry` does not end with a newline. */
  append(entry: string): void;
  /** Replaces the whole save. */
  replace(text: string): void;
}

/**
 * A game with no undo replaces its saved moves with the present position after this many moves. A lower number would
 * rewrite a large save too often. A higher number would make a save depend more on old rules.
 */
const ENTRIES_BETWEEN_SNAPSHOTS = 50;

const NO_UNDO = refuse('no-undo', 'In this game, what is done stays done.');
const NO_RESTART = refuse('no-undo', 'This game has no restart, since what was rolled stays rolled.');
const TOO_MANY_MOVES = refuse('too-many-moves', 'This game has reached the limit of 200,000 moves. Start a new one.');

/**
 * Plays any game and records it, so that it can be undone, saved and reopened.
 *
 * @example
 * ```js
 * import { Session } from 'underhall';
 * import { CAVES, CavesGame } from 'underhall/caves';
 *
 * const session = new Session(new CavesGame({ board: ['A..$'] }));
 * session.play('AE');
 * session.play('AE');
 * session.undo();
 * console.log(Session.open(CAVES, session.save()).observe().board[0]); // .A.$
 * ```
 */
export class Session<G extends Game> {
  readonly game: G;
  /** The session tells this journal of every entry as it is recorded. */
  journal: Journal | undefined;
  /** @internal The game's id in its save. The terminal or browser code chooses the id when it first stores the game. */
  id: string | undefined;
  /** @internal Earlier games that the player won. They are stored inside this game's save. */
  earlierWins: readonly string[] | undefined;

  /** The same object as `game`, with a type that TypeScript can narrow by checking its `history` field. */
  readonly #rules: Game<MoveOf<G>, EventOf<G>, ViewOf<G>>;
  /** The data for the save's first line, except `id` and `earlierWins`. */
  #header: Omit<Save, 'entries'>;
  #entries: string[] = [];
  readonly #made: MoveOf<G>[] = [];
  #undone: MoveOf<G>[] = [];
  /** For each move, made or undone, this says whether it was played with `playJoined`. */
  readonly #isJoined: boolean[] = [];
  #latestEvents: readonly EventOf<G>[] = [];
  /** This is the game's `moment` after the last entry. */
  #moment: unknown;
  /** This becomes true if an entry follows a move that the session did not make. The entries are then wrong for good. */
  #hasGap = false;

  /** After this call, make every move through the session. If `game` has undo, it must have no moves yet. */
  constructor(game: G) {
    checkArgument(game?.history, 'A Session takes a game, such as a CavesGame, that declares its history.');
    checkArgument(game.imaginedAt === undefined, "An imagined game can't be saved. Play it without a Session.");
    this.game = game;
    this.#rules = game as Game<MoveOf<G>, EventOf<G>, ViewOf<G>>;
    this.#moment = game.moment;
    const setup = game.history === 'no-undo' ? game.snapshot() : game.setup;
    this.#header = { game: game.kind.name, rules: game.kind.rulesVersion, setup };
  }

  /** Reopens the text that `save` returned. Its moves can still be undone. Throws `InputError`. */
  static open<G extends Game>(kind: GameKind<G>, text: string): Session<G> {
    checkArgument(
      typeof kind?.open === 'function' && typeof text === 'string',
      'Session.open takes a kind, such as CAVES, and the text of a save.',
    );
    const save = parseSave(text);
    const session = Session.begin(kind, save);
    for (const _ of session.replayAll(save));
    return session;
  }

  /** @internal Starts a save's game from its setup, and plays none of its entries. Throws `InputError`. */
  static begin<G extends Game>(kind: GameKind<G>, save: Save): Session<G> {
    const session = new Session(startSavedGame(kind, save));
    // A reopened game keeps the version of the rules that it began with.
    session.#header = { ...session.#header, rules: save.rules, folded: save.folded };
    session.id = save.id;
    session.earlierWins = save.wins;
    return session;
  }

  /** Every move, undo, redo, restart and hint so far, as the lines of the save. */
  get entries(): readonly string[] {
    return this.#entries;
  }

  /** The moves that lead from the start to the present position. The list stays empty in a game with no undo. */
  get moves(): readonly MoveOf<G>[] {
    return this.#made;
  }

  /** @internal The events of the last entry. With them, a reopened game can tell the player what just happened. */
  get latestEvents(): readonly EventOf<G>[] {
    return this.#latestEvents;
  }

  get canUndo(): boolean {
    if (this.#made.length === 0) return false;
    return this.#rules.history !== 'limited-undo' || this.#rules.canTakeBack();
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** @internal Whether the move that `redo` would make was played with `playJoined`. */
  get isRedoJoined(): boolean {
    return this.canRedo && this.#isJoined[this.#made.length] === true;
  }

  /** True if the game is won, or if it is lost and the losing move can't be undone. */
  get finished(): boolean {
    const { status } = this.observe();
    return status === 'won' || (status === 'lost' && !this.canUndo);
  }

  /** Returns what the player may know. */
  observe(): ViewOf<G> {
    return this.#rules.observe();
  }

  /** Makes a move. If the move is accepted, earlier undone moves can't be redone. */
  play(move: MoveOf<G>): Outcome<EventOf<G>> {
    return this.#playNew(move, false);
  }

  /** @internal Makes a move that belongs with the one before, so that a controller can undo or redo them together. */
  playJoined(move: MoveOf<G>): Outcome<EventOf<G>> {
    return this.#playNew(move, true);
  }

  /** Takes back the last move. */
  undo(): Outcome<EventOf<G>> {
    if (this.#rules.history === 'no-undo') return NO_UNDO;
    if (!this.canUndo) return refuse('nothing-to-undo', 'There is nothing to undo.');
    return this.#record('undo', () => this.#takeBack(1));
  }

  /** Makes the last undone move again. */
  redo(): Outcome<EventOf<G>> {
    if (this.#rules.history === 'no-undo') return NO_UNDO;
    if (!this.canRedo) return refuse('nothing-to-redo', 'There is nothing to redo.');
    return this.#record('redo', () => {
      // A student's own classes may refuse the move this time. It then stays ready to be redone.
      const outcome = this.#make(this.#undone.at(-1) as MoveOf<G>);
      if (outcome.ok) this.#undone.pop();
      return outcome;
    });
  }

  /** Goes back to the start. The moves can still be redone, so a restart by mistake loses nothing. */
  restart(): Outcome<EventOf<G>> {
    if (this.#rules.history === 'limited-undo') return NO_RESTART;
    return this.#record('restart', () => this.#takeBack(this.#made.length));
  }

  /** Records that the player was given a hint, and the move that the hint named, if any. */
  noteHint(move: string | null): Outcome<EventOf<G>> {
    if (this.#rules.history === 'no-undo') return NO_UNDO;
    return this.#record(move ? `hint ${spellMove(move)}` : 'hint', () => accept([]));
  }

  /** Performs the move, undo, redo, restart or hint that one line of a save records. */
  replay(line: string): Outcome<EventOf<G>> {
    const entry = parseEntry(line);
    if (entry.type === 'move') return this.#playNew(entry.move, entry.isJoined);
    if (entry.type === 'hint') return this.noteHint(entry.move);
    return this[entry.type]();
  }

  /** @internal Plays a save's entries, and yields the events of each. Throws `InputError` if an entry is refused. */
  *replayAll({ entries, unended }: Save): Generator<readonly EventOf<G>[]> {
    for (const [index, line] of entries.entries()) {
      if (line.trim() === '') continue;
      const outcome = this.replay(line);
      if (!outcome.ok) {
        const cause = this.game.kind.replayFault ?? 'the save is damaged';
        throw new InputError(atLine(index + 2, `${cause}: ${quote(line)} can't be played there.`));
      }
      yield outcome.events;
    }
    // A crash may have cut off a last line with no newline. The player never saw that move, so ignore a refusal.
    const outcome = unended === undefined ? undefined : this.replay(unended);
    if (outcome?.ok) yield outcome.events;
  }

  /** Returns the whole game as text, which `Session.open` can reopen. */
  save(): string {
    this.#checkNoOtherMoves();
    return makeSave({ ...this.#header, id: this.id, wins: this.earlierWins, entries: this.#entries });
  }

  /** In a game with no undo, replaces the saved moves with the present position. The session also calls this itself. */
  compact(): void {
    if (this.#rules.history !== 'no-undo' || this.#entries.length === 0) return;
    const folded = foldHistory({ ...this.#header, entries: this.#entries });
    this.#header = { ...this.#header, setup: this.#rules.snapshot(), folded };
    this.#entries = [];
    this.journal?.replace(this.save());
  }

  #checkNoOtherMoves(): void {
    const game = this.#rules;
    const isSameCount = game.history === 'no-undo' || game.observe().moves === this.#made.length;
    checkArgument(
      isSameCount && game.moment === this.#moment && !this.#hasGap,
      "This game has moves that its Session did not make, so it can't be saved. Make every move with session.play.",
    );
  }

  #playNew(move: MoveOf<G>, isJoined: boolean): Outcome<EventOf<G>> {
    return this.#record(spellMove(String(move), isJoined), () => {
      const index = this.#made.length;
      const outcome = this.#make(move);
      if (outcome.ok) {
        this.#undone = [];
        this.#isJoined[index] = isJoined;
      }
      return outcome;
    });
  }

  #make(move: MoveOf<G>): Outcome<EventOf<G>> {
    const outcome = this.#rules.play(move);
    if (outcome.ok && this.#rules.history !== 'no-undo') this.#made.push(move);
    return outcome;
  }

  #takeBack(count: number): Outcome<EventOf<G>> {
    if (this.#rules.history === 'no-undo') return NO_UNDO;
    for (const move of this.#made.splice(this.#made.length - count).reverse()) {
      this.#rules.takeBack();
      this.#undone.push(move);
    }
    return accept([]);
  }

  /** Runs `act`. If its outcome is not a refusal, adds the entry to the save. */
  #record(entry: string, act: () => Outcome<EventOf<G>>): Outcome<EventOf<G>> {
    if (this.#entries.length >= MAX_ENTRIES) return TOO_MANY_MOVES;
    if (this.journal) this.#checkNoOtherMoves();
    const momentBefore = this.#rules.moment;
    const outcome = act();
    if (!outcome.ok) return outcome;
    this.#hasGap ||= momentBefore !== this.#moment;
    this.#moment = this.#rules.moment;
    this.#latestEvents = outcome.events;
    this.#entries.push(entry);
    this.journal?.append(entry);
    if (this.#entries.length >= ENTRIES_BETWEEN_SNAPSHOTS) this.compact();
    return outcome;
  }
}

function startSavedGame<G extends Game>(kind: GameKind<G>, { game, rules, setup }: Save): G {
  if (game !== kind.name) throw new InputError(`this is a ${capitalize(game)} save, not ${capitalize(kind.name)}.`);
  if (rules > kind.rulesVersion) throw new InputError(LATER_RELEASE);
  kind.admit?.(setup);
  const blameFirstLine = ({ parts: [first], problems }: InputError): never => {
    // The setup's own line number could be mistaken for a line of the save. Show it only if the error has a column too.
    throw new InputError(atLine(1, `the save is damaged: ${first?.column ? problems[0] : first?.text}`));
  };
  return catchInputError(() => kind.open(setup, rules), blameFirstLine);
}
