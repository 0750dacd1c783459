import { fingerprint } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import type { EventOf, MoveOf, Outcome } from '../../core/game.js';
import { Guard } from '../../core/guard.js';
import { Session } from '../../core/session.js';
import type { RecordBook } from '../../core/storage/records.js';
import { count } from '../../core/text/format.js';
import { type AnyCoach, Coach } from '../coach/coach.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { Series } from '../origin.js';
import { describeProgress, takeUpBoard } from '../sets.js';
import { Advice } from './advice.js';
import { Progression } from './progression.js';
import { Scorekeeper, type ScoreStorage } from './scorekeeper.js';
import { type Listener, type PuzzleState, type Reply, type Result, refused, said } from './state.js';

/** What a puzzle needs from the program around it. */
export interface PuzzleHost<G extends Puzzle> {
  /** A seed for `new` when the player gives none. */
  freshSeed?(): string;
  /** Called when `new` has replaced the session, before its first move. */
  adopt?(session: Session<G>): void;
  /** @internal Goes back to the first stored game that `takeUp` makes a session of. */
  goBack?(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined;
  /** @internal Does the long searches, in a worker. Without one they run on the spot. */
  readonly coach?: AnyCoach;
  /** @internal */
  readonly scores?: ScoreStorage;
  /** @internal Saves the search for a lost game's score, where nobody would see it. */
  readonly scoresWinsOnly?: boolean;
}

/**
 * The middle of both puzzles. It makes the moves, keeps the chosen member and starts new games. `Advice` finds par and
 * the score, and `Progression` the game that comes next. A front end only passes input on and shows `state`.
 */
export class PuzzleController<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  /** @internal Holds the help that `requestHelp` has asked about. */
  readonly guard: Guard<void> = new Guard();
  readonly #host: PuzzleHost<G>;
  readonly #coach: AnyCoach;
  readonly #scorekeeper: Scorekeeper;
  #session: Session<G>;
  #state: PuzzleState<G>;
  #listener: Listener<G> | undefined;
  #advice: Advice<G>;
  #progression: Progression<G>;
  /** The game that the records already count as played. */
  #counted: G | undefined;
  /** The saves of the set's boards that were left, by number, for a host that has no stored games to go back to. */
  readonly #boardsLeft = new Map<number, string>();

  constructor(definition: PuzzleDefinition<G>, session: Session<G>, host: PuzzleHost<G> = {}) {
    this.definition = definition;
    this.#session = session;
    this.#host = host;
    this.#coach = host.coach ?? new Coach(definition);
    this.#scorekeeper = new Scorekeeper(definition.kind.name, this.#host.scores);
    this.#advice = this.#adviceOn(session);
    this.#progression = this.#progressionOf(session);
    this.#state = this.#opening();
  }

  get state(): PuzzleState<G> {
    return this.#state;
  }

  get title(): string {
    return this.definition.title(this.#session.game.setup);
  }

  get progression(): Progression<G> {
    return this.#progression;
  }

  /** Whether anything has been done in this game. */
  get begun(): boolean {
    return this.#session.entries.length > 0;
  }

  save(): string {
    return this.#session.save();
  }

  /** Starts the searches for par and, if the game is over, its score. `listener` hears of every change from now on. */
  start(listener?: Listener<G>): void {
    this.#listener = listener;
    void this.#advice.findPar();
    this.#scoreIfOver(false);
  }

  /** Makes the moves in order, and stops at a refusal or a surprise. It is `ok` if any was made. */
  play(moves: readonly MoveOf<G>[]): Reply<G> {
    const { describe, interrupts } = this.definition;
    const events: EventOf<G>[] = [];
    for (const move of moves) {
      const outcome = this.#session.play(move);
      if (!outcome.ok) {
        const message = `${describe(events)} ${outcome.message}`.trim();
        return this.#moved({ ok: events.length > 0, code: outcome.code, message, events }, true);
      }
      events.push(...outcome.events);
      if (outcome.events.some(interrupts)) break;
    }
    return this.#moved({ ok: true, message: describe(events), events }, true);
  }

  /** A move by key. A held key stops in silence before harm or a refusal, and after a surprise. */
  press(move: MoveOf<G>, held: boolean): Reply<G> | undefined {
    return held && !this.#mayRepeat(move) ? undefined : this.play([move]);
  }

  /** Whether a move would be accepted, and is known to do harm. */
  isHarmful(move: MoveOf<G>): boolean {
    const { view, legal } = this.#state;
    return legal.includes(move) && this.definition.isHarmless?.(view, move) === false;
  }

  /** Says whether he could be chosen. */
  choose(member: string): boolean {
    const present = this.definition.team?.isPresent(this.#state.view, member) ?? false;
    if (present) this.#change({ chosen: member });
    return present;
  }

  chooseNext(): void {
    const members = this.definition.team?.members ?? [];
    const next = members.indexOf(this.#state.chosen) + 1;
    [...members.slice(next), ...members.slice(0, next)].some((member) => this.choose(member));
  }

  undo(): Reply<G> {
    return this.#rewound(this.#session.undo(), 'The last move is taken back.');
  }

  redo(): Reply<G> {
    return this.#rewound(this.#session.redo());
  }

  restart(): Reply<G> {
    return this.#rewound(this.#session.restart(), 'Back to the start.');
  }

  /** Undoes to just before a move, as a review offers, and shows the better line. */
  tryFrom(number: number, line: readonly MoveOf<G>[] = []): Reply<G> {
    const { moves } = this.#state.view;
    if (number < 1 || number > moves)
      return refused('no-such-move', `There is no move ${number}: ${count(moves, 'move')} so far.`);
    while (this.#session.moves.length >= number && this.#session.undo().ok);
    const reply = this.#moved(said(`You are back before move ${number}.`));
    this.#advice.showPlan(line);
    return reply;
  }

  /** @internal Calls `show` at once after a win. Before one this help has a price, so `show` waits in the guard. */
  requestHelp(help: 'review' | 'solution', show: () => void): void {
    const price = `Before a win, ${help === 'review' ? 'a review may count' : 'the solution counts'} as a hint.`;
    this.guard.request(this.#state.view.status === 'won' ? undefined : { price, action: `See the ${help}` }, show);
  }

  hint(): Promise<Reply<G>> {
    return this.#advice.hint();
  }

  review(): Promise<Reply<G>> {
    return this.#advice.review();
  }

  solution(): Promise<Reply<G>> {
    return this.#advice.solution();
  }

  cancel(): void {
    this.guard.drop();
    this.#advice.cancel();
  }

  settled(): Promise<Result | undefined> {
    return this.#advice.settled();
  }

  async startAnother(seed?: string): Promise<Reply<G>> {
    return this.#begin(new Session(await this.#progression.following(seed)));
  }

  /** The next board of a set, whether or not this one is won. Outside a set it is the same as `startAnother`. */
  async startNext(): Promise<Reply<G>> {
    const { nextBoard } = this.#progression;
    if (nextBoard) return this.startBoard(nextBoard);
    const { set } = this.#progression;
    return set ? refused('end-of-set', `This is the last board. ${describeProgress(set)}`) : this.startAnother();
  }

  /** Goes to a board of the set. One that was left half played goes on where it was. */
  async startBoard(number: number): Promise<Reply<G>> {
    // With no records, a score that came after leaving would be lost.
    if (!this.#recordsFor(this.#session) && this.#session.finished) await this.settled();
    const { set } = this.#session.game.setup;
    if (set?.number === number && !this.#session.finished) return said(`You are on this board: ${this.title}.`);
    if (set) this.#boardsLeft.set(set.number, this.save());
    return this.#tryToBegin('no-such-board', () => {
      const game = this.#progression.boardOfSet(number);
      const takeUp = (save: string): Session<G> | undefined => takeUpBoard(this.definition.kind, save, game);
      const left = this.#boardsLeft.get(number);
      return (this.#host.goBack ? this.#host.goBack(takeUp) : left && takeUp(left)) || new Session(game);
    });
  }

  retry(): Reply<G> {
    return this.#tryToBegin('no-such-board', () => new Session(this.#progression.sameAgain()));
  }

  startLevel(number: number, series: Series | undefined): Reply<G> {
    return this.#tryToBegin('no-such-level', () => new Session(this.definition.level(number, series)));
  }

  #tryToBegin(code: string, make: () => Session<G>): Reply<G> {
    try {
      return this.#begin(make());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refused(code, error.message);
    }
  }

  #begin(session: Session<G>): Reply<G> {
    this.cancel();
    this.#session = session;
    this.#progression = this.#progressionOf(this.#session);
    this.#advice = this.#adviceOn(this.#session);
    this.#host.adopt?.(this.#session);
    const { chosen } = this.#state;
    this.#change(this.#opening());
    this.choose(chosen);
    this.start(this.#listener);
    const opening = this.begun ? 'Back to your game' : 'A new game';
    return said(`${opening}: ${this.title}. ${this.#progression.guidance ?? ''}`.trim());
  }

  #opening(): PuzzleState<G> {
    const [{ team }, last] = [this.definition, this.#session.moves.at(-1)];
    const chosen = (last ? team?.moverOf(last) : team?.members[0]) ?? '';
    return { ...this.#position([]), chosen, thinking: false, par: undefined };
  }

  #position(events: readonly EventOf<G>[]): Omit<PuzzleState<G>, 'chosen' | 'thinking'> {
    const { game, canUndo, canRedo } = this.#session;
    const view = this.#session.observe();
    return { view, events, legal: game.legalMoves(), canUndo, canRedo, hinted: [], result: undefined };
  }

  #change(change: Partial<PuzzleState<G>>): void {
    this.#state = { ...this.#state, ...change };
    this.#listener?.(this.#state, change);
  }

  #rewound(outcome: Outcome<EventOf<G>>, message?: string): Reply<G> {
    if (!outcome.ok) return refused(outcome.code, outcome.message);
    return this.#moved({ ...outcome, message: message ?? this.definition.describe(outcome.events) });
  }

  /** All that follows from a change of position. */
  #moved(reply: Reply<G>, byNewMove = false): Reply<G> {
    if (!reply.ok) return reply;
    this.cancel();
    this.#change(this.#position(reply.events));
    const { game } = this.#session;
    if (this.#counted !== game && reply.events.length > 0) {
      this.#counted = game;
      this.#scorekeeper.notePlayed(game.setup);
    }
    this.#scoreIfOver(byNewMove);
    return reply;
  }

  #mayRepeat(move: MoveOf<G>): boolean {
    const { view, events, legal } = this.#state;
    const { interrupts, isHarmless } = this.definition;
    return !events.some(interrupts) && legal.includes(move) && (isHarmless?.(view, move) ?? false);
  }

  #scoreIfOver(byNewMove: boolean): void {
    const { status } = this.#state.view;
    this.#advice.scoreIf(status === 'won' || (status === 'lost' && !this.#host.scoresWinsOnly), byNewMove);
  }

  /** A modded game neither sets records nor shows them. */
  #recordsFor({ game }: Session<G>): RecordBook | undefined {
    return game.setup.mod ? undefined : this.#host.scores?.records;
  }

  #progressionOf(session: Session<G>): Progression<G> {
    const { setup } = session.game;
    return new Progression(this.definition, setup, {
      records: this.#recordsFor(session),
      streakWarning: () => this.#scorekeeper.streakWarning(setup, session.finished),
      freshSeed: () => this.#host.freshSeed?.() ?? fingerprint(session.save()),
    });
  }

  /** What it finds out after another game has begun changes nothing. */
  #adviceOn(session: Session<G>): Advice<G> {
    const change = (part: Partial<PuzzleState<G>>): void => {
      if (session !== this.#session) return;
      if (part.result) this.#progression.noteStars(part.result.review.stars);
      this.#change(part);
    };
    return new Advice({
      definition: this.definition,
      session,
      coach: this.#coach,
      scorekeeper: this.#scorekeeper,
      change,
    });
  }
}
