import { checkArgument } from './arguments.js';
import { atLine, InputError } from './errors.js';
import type { EventOf, Game, GameKind, MoveOf, Outcome, Refusal, ViewOf } from './game.js';
import { accept, refuse } from './game.js';
import {
  foldHistory,
  type History,
  INDENT,
  LATER_RELEASE,
  MAX_ENTRIES,
  makeSave,
  modOf,
  parseEntry,
  parseSave,
  type Save,
  spellMove,
} from './save.js';
import { capitalize, quote } from './text/format.js';

/** Where a session's save is kept up to date. It is told of a move before anyone else is. */
export interface Journal {
  /** Adds one line, given without its line end. */
  append(entry: string): void;
  /** Replaces the whole save. */
  replace(text: string): void;
}

/** Small enough that little rests on replaying old rules, large enough that a big roster is seldom rewritten. */
const ENTRIES_BETWEEN_SNAPSHOTS = 50;

/** Plays any game and records it, so that it can be undone, saved and reopened. */
export class Session<G extends Game> {
  readonly game: G;
  /** Told of every entry as it is recorded. */
  journal: Journal | undefined;
  /** @internal The game's id in its save. A front end chooses it when it first stores the game. */
  id: string | undefined;

  #setup: object;
  /** A reopened game keeps the rules that it began with. */
  #rulesVersion: number;
  #entries: string[] = [];
  #folded: History | undefined;
  readonly #made: MoveOf<G>[] = [];
  #undone: MoveOf<G>[] = [];
  /** The numbers, from 1, of the moves that went on with a walk. */
  readonly #continuing = new Set<number>();
  #latest: readonly EventOf<G>[] = [];

  /** Takes charge of a game, which from now on is played only through it. A puzzle must be at its start. */
  constructor(game: G) {
    checkArgument(game?.kind && typeof game.play === 'function', 'A Session takes a game, such as a CavesGame.');
    this.game = game;
    this.#setup = game.snapshot?.() ?? game.setup;
    this.#rulesVersion = game.kind.rulesVersion;
  }

  /** Reopens what `save` wrote, with its history. Throws `InputError`. */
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

  /** @internal A save's game as it began, with none of its entries played. Throws `InputError`. */
  static begin<G extends Game>(kind: GameKind<G>, { game, rules, id, setup, folded }: Save): Session<G> {
    if (game !== kind.name) throw new InputError(`this is a ${capitalize(game)} save, not ${capitalize(kind.name)}.`);
    if (rules > kind.rulesVersion) throw new InputError(LATER_RELEASE);
    kind.admit?.(setup);
    const session = new Session(openSetup(kind, setup, rules));
    session.#rulesVersion = rules;
    session.#folded = folded;
    session.id = id;
    return session;
  }

  /** Every move, undo, redo, restart and hint so far, as the lines of the save. */
  get entries(): readonly string[] {
    return this.#entries;
  }

  /** The moves that lead from the start to the present position. Kept only for a game with undo. */
  get moves(): readonly MoveOf<G>[] {
    return this.#made;
  }

  /** @internal What the last entry did, so that a game that is reopened can tell of it again. */
  get latestEvents(): readonly EventOf<G>[] {
    return this.#latest;
  }

  /** @internal Whether the move that redo would make goes on with a walk. */
  get isMidWalk(): boolean {
    return this.canRedo && this.#continuing.has(this.#made.length + 1);
  }

  get canUndo(): boolean {
    return this.#made.length > 0 && (this.game.canTakeBack?.() ?? true);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Whether the game has ended for good. A lost puzzle has not, since it can be undone. */
  get finished(): boolean {
    const { status } = this.game.observe();
    return status === 'won' || (status === 'lost' && !(this.game.canTakeBack?.() ?? this.game.takeBack));
  }

  /** What the player may know. */
  observe(): ViewOf<G> {
    return this.game.observe() as ViewOf<G>;
  }

  /** Makes a move, which leaves nothing to redo. */
  play(move: MoveOf<G>): Outcome<EventOf<G>> {
    return this.step(move, false);
  }

  /** @internal Makes a move, and records whether it goes on with a walk. */
  step(move: MoveOf<G>, continues: boolean): Outcome<EventOf<G>> {
    return this.#record((continues ? INDENT : '') + spellMove(String(move)), () => {
      const outcome = this.#make(move);
      if (!outcome.ok) return outcome;
      this.#undone = [];
      this.#continuing[continues ? 'add' : 'delete'](this.#made.length);
      return outcome;
    });
  }

  /** Takes back the last move and its count. */
  undo(): Outcome<EventOf<G>> {
    if (!this.canUndo) return this.#noUndo() ?? refuse('nothing-to-undo', 'There is nothing to undo.');
    return this.#record('undo', () => this.#takeBack(1));
  }

  /** Makes the last undone move again. */
  redo(): Outcome<EventOf<G>> {
    if (!this.canRedo) return this.#noUndo() ?? refuse('nothing-to-redo', 'There is nothing to redo.');
    return this.#record('redo', () => this.#make(this.#undone.pop() as MoveOf<G>));
  }

  /** Goes back to move 0. The moves can still be redone, so a slip of the finger loses nothing. */
  restart(): Outcome<EventOf<G>> {
    if (this.game.canTakeBack)
      return refuse('no-undo', 'This game has no restart, since what was rolled stays rolled.');
    return this.#noUndo() ?? this.#record('restart', () => this.#takeBack(this.#made.length));
  }

  /** Records that the player was given a hint, and the move that it named, if any. */
  noteHint(move: string | null): Outcome<EventOf<G>> {
    return this.#noUndo() ?? this.#record(move ? `hint ${spellMove(move)}` : 'hint', () => accept([]));
  }

  /** Does what one line of a save says. */
  replay(entry: string): Outcome<EventOf<G>> {
    const said = parseEntry(entry);
    if (said.type === 'hint') return this.noteHint(said.move);
    return said.type === 'move' ? this.step(said.move, said.continues) : this[said.type]();
  }

  /** @internal Plays a save's lines, and pauses after each. Throws `InputError` at one that can't be played. */
  *replayAll({ entries, unended }: Save): Generator<readonly EventOf<G>[]> {
    for (const [index, line] of entries.entries()) {
      if (line.trim() === '') continue;
      const outcome = this.replay(line);
      if (!outcome.ok) {
        const cause = modOf(this.#contents) ? 'the mod has changed, or the save is damaged' : 'the save is damaged';
        throw new InputError(atLine(index + 2, `${cause}: ${quote(line)} can't be played there.`));
      }
      yield outcome.events;
    }
    // If this line can't be played, a crash cut it short. Its move was never shown, so nothing is lost.
    const outcome = unended === undefined ? undefined : this.replay(unended);
    if (outcome?.ok) yield outcome.events;
  }

  /** The whole game as text, for `Session.open`. */
  save(): string {
    const view = this.game.takeBack && (this.game.observe() as { moves?: unknown } | undefined);
    checkArgument(
      typeof view?.moves !== 'number' || view.moves === this.#made.length,
      "This game has moves that its Session did not make, so it can't be saved. Make every move with session.play.",
    );
    return makeSave(this.#contents);
  }

  /** Folds the history of a game without undo into a snapshot. It happens by itself from time to time. */
  compact(): void {
    if (!this.game.snapshot || this.#entries.length === 0) return;
    this.#folded = foldHistory(this.#contents);
    this.#setup = this.game.snapshot();
    this.#entries = [];
    this.journal?.replace(this.save());
  }

  get #contents(): Save {
    return {
      game: this.game.kind.name,
      rules: this.#rulesVersion,
      id: this.id,
      setup: this.#setup,
      entries: this.#entries,
      folded: this.#folded,
    };
  }

  #make(move: MoveOf<G>): Outcome<EventOf<G>> {
    const outcome = this.game.play(move) as Outcome<EventOf<G>>;
    if (outcome.ok && this.game.takeBack) this.#made.push(move);
    return outcome;
  }

  #takeBack(moves: number): Outcome<EventOf<G>> {
    for (const move of this.#made.splice(this.#made.length - moves).reverse()) {
      this.game.takeBack?.();
      this.#undone.push(move);
    }
    return accept([]);
  }

  #noUndo(): Refusal | undefined {
    return this.game.takeBack ? undefined : refuse('no-undo', 'In this game, what is done stays done.');
  }

  #record(entry: string, act: () => Outcome<EventOf<G>>): Outcome<EventOf<G>> {
    if (this.#entries.length >= MAX_ENTRIES) {
      return refuse('too-many-moves', 'This game has reached the limit of 200,000 moves. Start a new one.');
    }
    const outcome = act();
    if (!outcome.ok) return outcome;
    this.#latest = outcome.events;
    this.#entries.push(entry);
    this.journal?.append(entry);
    if (this.#entries.length >= ENTRIES_BETWEEN_SNAPSHOTS) this.compact();
    return outcome;
  }
}

function openSetup<G extends Game>(kind: GameKind<G>, setup: unknown, rules: number): G {
  try {
    return kind.open(setup, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A line alone would be taken for a line of the save.
    const [first] = error.parts;
    throw new InputError(atLine(1, `the save is damaged: ${first?.column ? error.problems[0] : first?.text}`));
  }
}
