// A controller connects a front end (the terminal or the browser) to a game. The front end sends it commands. The
// controller plays the moves through the session, and then gives the front end a new state to show. This class holds
// what all games share. Each game has a small subclass that adds its own table of commands.

import {
  type Answer,
  type CommandTable,
  correctCommand,
  didYouMean,
  findCommand,
  type Reply,
  refused,
  said,
} from './commands.js';
import { InputError } from './errors.js';
import type { EventOf, Game, MoveOf, Refusal, ViewOf } from './game.js';
import type { Session } from './session.js';
import { quote, tidyCommand } from './text/format.js';

/** What a controller must know about a game, besides its rules. */
export interface Playable<G extends Game> {
  title(setup: G['setup']): string;
  /** Describes events in words. `view` is what the player sees after those events. */
  describe(events: readonly EventOf<G>[], view: ViewOf<G>): string;
  /** Reads moves from lower-case text that is not a command, such as "ae". Returns undefined for other text. */
  parseMoves(line: string, view: ViewOf<G>): MoveOf<G>[] | Refusal | undefined;
  /** Returns true if an event is a surprise for the player. The remaining typed moves are then not played. */
  interrupts(event: EventOf<G>): boolean;
  /** Returns true if one undo should cancel both this move and the move before it in the same series of moves. */
  joinsRun?(move: MoveOf<G>): boolean;
  readonly team?: {
    readonly members: readonly string[];
    isPresent(view: ViewOf<G>, member: string): boolean;
    moverOf?(move: MoveOf<G>): string;
  };
}

/** What a controller needs from the program around it. */
export interface Host<G extends Game> {
  /** If true, the player must confirm a costly move before it is made. Leave this out if a program is playing. */
  readonly asksFirst?: boolean;
  /** Makes another game like the present one. With no `seed`, the host picks one. It may throw `InputError`. */
  startGame?(origin: Partial<G['setup']>): Session<G>;
  /** Is called when a new session has replaced the old one, before its first move. */
  adopt?(session: Session<G>): void;
}

/** The player is shown a question before a move that can't be undone, or that costs more than it seems to. */
export interface Question {
  /** Says all that the move will cost, in whole sentences. */
  readonly price: string;
  /** Names the move in a few words that fit on a button, such as "Take the detour". */
  readonly action: string;
}

/** Everything that a front end shows. A state object never changes, and holds nothing secret from the player. */
export interface PlayState<G extends Game> {
  readonly title: string;
  readonly view: ViewOf<G>;
  readonly legal: readonly MoveOf<G>[];
  /** These events have just led to this position. */
  readonly events: readonly EventOf<G>[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The team member that the arrow keys move. A lost member stays chosen, so the next key can't harm another. */
  readonly chosen: string;
  /** A question that the player must confirm. Any other command or move cancels the question. */
  readonly question?: Question;
  readonly reply?: Reply<EventOf<G>>;
}

/** Plays a game for any front end. `Added` is a subclass's extra state. Later releases may change any member. */
export abstract class Controller<G extends Game, Added extends object = object> {
  /** @internal */
  abstract readonly commands: CommandTable<this, EventOf<G>>;
  readonly #playable: Playable<G>;
  readonly #host: Host<G>;
  readonly #listeners = new Set<(state: PlayState<G> & Added, before: PlayState<G> & Added) => void>();
  #session: Session<G>;
  #state: PlayState<G> & Added;
  /** The action that `confirm` runs, if `state.question` has not been cancelled. */
  #held: (() => Answer<EventOf<G>>) | undefined;

  /** @internal */
  constructor(playable: Playable<G>, session: Session<G>, host: Host<G>, added: Added) {
    this.#playable = playable;
    this.#session = session;
    this.#host = host;
    const lastMove = session.moves.at(-1);
    const chosen = (lastMove && playable.team?.moverOf?.(lastMove)) ?? playable.team?.members[0] ?? '';
    this.#state = { ...this.position([]), title: playable.title(session.game.setup), chosen, ...added };
  }

  /** @internal */
  get state(): PlayState<G> & Added {
    return this.#state;
  }

  /** @internal */
  protected get session(): Session<G> {
    return this.#session;
  }

  /** @internal Calls the listener after every change of the state. Returns a function that ends the subscription. */
  subscribe(listener: (state: PlayState<G> & Added, before: PlayState<G> & Added) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @internal */
  onReply(listener: (reply: Reply<EventOf<G>>) => void): () => void {
    return this.subscribe(({ reply }, before) => reply && reply !== before.reply && listener(reply));
  }

  /** @internal */
  save(): string {
    return this.#session.save();
  }

  /** @internal Finds the command for a typed line, but does not run it. A line of moves gets the name `move`. */
  parse(line: string): { name: string; run(): Answer<EventOf<G>> } | undefined {
    const command = findCommand(this.commands, line);
    if (command) return { name: command.name, run: () => command.run(this, command.argument) };
    const moves = this.#playable.parseMoves(tidyCommand(line), this.#state.view);
    return moves && { name: 'move', run: () => this.request(moves) };
  }

  /** @internal Carries out a typed line, and publishes the reply. */
  run(line: string): Answer<EventOf<G>> {
    this.dropQuestion();
    const command = this.parse(line);
    if (command) return this.publish(command.run());
    const guess = didYouMean(correctCommand(this.commands, tidyCommand(line)));
    const message = `${quote(line.trim())} is not a command. ${guess}Type help to see them all.`;
    return this.publish(refused('unknown-command', message));
  }

  /** @internal Puts a reply into the state when it is ready. Buttons pass the results of other methods to this one. */
  publish(answer: Answer<EventOf<G>>): Answer<EventOf<G>> {
    const show = (reply: Reply<EventOf<G>>): Reply<EventOf<G>> => {
      this.update({ reply });
      return reply;
    };
    return answer instanceof Promise ? answer.then(show) : answer && show(answer);
  }

  /** @internal Plays moves, but first asks the player if they are costly. If given, `act` plays them instead. */
  request(moves: readonly MoveOf<G>[] | Refusal, act?: () => Answer<EventOf<G>>): Answer<EventOf<G>> {
    if ('code' in moves) return refused(moves.code, moves.message);
    const question = this.#host.asksFirst ? this.questionAbout?.(moves) : undefined;
    return this.guard(question, act ?? (() => this.play(moves)));
  }

  /** @internal If the moves would cost the player a lot, a subclass returns a question for the player to confirm. */
  protected questionAbout?(moves: readonly MoveOf<G>[]): Question | undefined;

  /** @internal Delays `act` until the player confirms. Asking twice does not confirm, since a key may be held down. */
  protected guard(question: Question | undefined, act: () => Answer<EventOf<G>>): Answer<EventOf<G>> {
    if (!question || !this.#host.asksFirst) return act();
    this.#held = act;
    this.update({ question });
    return undefined;
  }

  /** @internal Runs the action that the player was asked to confirm, and puts the reply into the state. */
  confirm(): Answer<EventOf<G>> {
    const act = this.#state.question && this.#held;
    this.dropQuestion();
    return this.publish(act?.());
  }

  /** @internal */
  dropQuestion(): void {
    if (this.#state.question) this.update({ question: undefined });
  }

  /** @internal Plays moves until a refusal or a surprise. With `continues`, they extend the last series of moves. */
  play(moves: readonly MoveOf<G>[], { continues = false } = {}): Reply<EventOf<G>> {
    let events: readonly EventOf<G>[] = [];
    let refusal: Refusal | undefined;
    for (const move of moves) {
      const isJoined = (continues || events.length > 0) && this.#playable.joinsRun?.(move);
      const outcome = isJoined ? this.#session.playJoined(move) : this.#session.play(move);
      if (!outcome.ok) refusal = outcome;
      else events = events.concat(outcome.events);
      if (!outcome.ok || this.isSurprise(outcome.events)) break;
    }
    if (refusal && events.length === 0) return refused(refusal.code, refusal.message);
    this.moved(events, true);
    const message = `${this.#playable.describe(events, this.#state.view)} ${refusal?.message ?? ''}`.trim();
    return { ok: true, code: refusal?.code, message, events };
  }

  /** @internal */
  isSurprise(events: readonly EventOf<G>[]): boolean {
    return events.some(this.#playable.interrupts);
  }

  /** @internal */
  undo(message = 'The last move is taken back.'): Reply {
    const outcome = this.#session.undo();
    if (!outcome.ok) return refused(outcome.code, outcome.message);
    while (this.#session.isRedoJoined && this.#session.undo().ok);
    this.moved([], false);
    return said(message);
  }

  /** @internal */
  redo(): Reply<EventOf<G>> {
    const events: EventOf<G>[] = [];
    let outcome = this.#session.redo();
    if (!outcome.ok) return refused(outcome.code, outcome.message);
    while (outcome.ok) {
      events.push(...outcome.events);
      if (!this.#session.isRedoJoined) break;
      outcome = this.#session.redo();
    }
    this.moved(events, false);
    return { ok: true, message: this.#playable.describe(events, this.#state.view), events };
  }

  /** @internal */
  restart(): Reply {
    const outcome = this.#session.restart();
    if (!outcome.ok) return refused(outcome.code, outcome.message);
    this.moved([], false);
    return said('Back to the start.');
  }

  /** @internal Chooses a member of the team. Returns false if that member is not on the board. */
  choose(member: string): boolean {
    const isPresent = this.#playable.team?.isPresent(this.#state.view, member) ?? false;
    if (isPresent) this.update({ chosen: member });
    return isPresent;
  }

  /** @internal */
  chooseNext(): void {
    const members = this.#playable.team?.members ?? [];
    const next = members.indexOf(this.#state.chosen) + 1;
    [...members.slice(next), ...members.slice(0, next)].some((member) => this.choose(member));
  }

  /** @internal Asks the host for another game, and begins it. */
  protected startGame(origin: Partial<G['setup']>): Reply {
    const start = this.#host.startGame?.bind(this.#host, origin);
    return start ? this.begin('no-new-game', start) : refused('no-new-game', 'Another game cannot be started here.');
  }

  /** @internal Switches to the session that `make` returns. An `InputError` becomes a refusal with the given code. */
  protected begin(code: string, make: () => Session<G>): Reply {
    try {
      this.#session = make();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refused(code, error.message);
    }
    this.#host.adopt?.(this.#session);
    const title = this.#playable.title(this.#session.game.setup);
    this.update({ ...this.position([]), title });
    if (!this.choose(this.#state.chosen)) this.update({ chosen: this.#playable.team?.members[0] ?? '' });
    return said(`A new game: ${title}.`);
  }

  /** @internal Publishes a new position. The second argument is false after undo, redo and restart. */
  protected moved(events: readonly EventOf<G>[], _isNewMove: boolean): void {
    this.update(this.position(events));
  }

  /** @internal */
  protected position(events: readonly EventOf<G>[]): Omit<PlayState<G>, 'title' | 'chosen'> {
    const { game, canUndo, canRedo } = this.#session;
    return { view: this.#session.observe(), legal: game.legalMoves(), events, canUndo, canRedo, question: undefined };
  }

  /** @internal */
  protected update(change: Partial<PlayState<G>> | Partial<Added>): void {
    const before = this.#state;
    const state = { ...before, ...change };
    this.#state = state;
    for (const listener of this.#listeners) listener(state, before);
  }
}
