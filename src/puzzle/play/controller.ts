import { fingerprint } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import type { EventOf, MoveOf, Outcome } from '../../core/game.js';
import type { Series } from '../../core/origin.js';
import { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import { type Adviser, Coach } from '../coach/coach.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { courseOf, type Level } from '../levels.js';
import { describeProgress, nextBoardOf, progressIn, type SetProgress } from '../sets.js';
import { Advice } from './advice.js';
import { Scorekeeper, type ScoreStorage } from './scorekeeper.js';
import { type Listener, type PuzzleState, type Reply, type Result, refused, said } from './state.js';

/** What a puzzle needs from the program around it. */
export interface PuzzleHost<G extends Puzzle> {
  /** A seed for `new` when the player gives none. */
  freshSeed?(): string;
  /** Called when `new` has replaced the session, before its first move. */
  adopt?(session: Session<G>): void;
  /** @internal Does the long searches, in a worker. Without one they run on the spot. */
  readonly adviser?: Adviser;
  /** @internal */
  readonly scores?: ScoreStorage;
  /** @internal Saves the search for a lost game's score, where nobody would see it. */
  readonly scoresWinsOnly?: boolean;
}

/**
 * The middle of both puzzles. It makes the moves, keeps the chosen member, starts new games, and has `Advice` find par
 * and the score. A front end only passes input on and shows `state`.
 */
export class PuzzleController<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  readonly #host: PuzzleHost<G>;
  readonly #adviser: Adviser;
  readonly #scorekeeper: Scorekeeper;
  #session: Session<G>;
  #state: PuzzleState<G>;
  #listener: Listener<G> | undefined;
  #advice: Advice<G>;
  /** The game that the records already count as played. */
  #counted: G | undefined;
  /** The most stars that this game has won, which an undo does not take away. */
  #earned = 0;

  constructor(definition: PuzzleDefinition<G>, session: Session<G>, host: PuzzleHost<G> = {}) {
    this.definition = definition;
    this.#session = session;
    // Modded games set no records.
    this.#host = session.game.setup.mod ? { ...host, scores: undefined } : host;
    this.#adviser = host.adviser ?? new Coach(definition);
    this.#scorekeeper = new Scorekeeper(definition.kind.name, this.#host.scores);
    this.#advice = this.#adviceOn(session);
    this.#state = this.#opening();
  }

  get state(): PuzzleState<G> {
    return this.#state;
  }

  get title(): string {
    return this.definition.title(this.#session.game.setup);
  }

  get series(): Series | undefined {
    return this.#session.game.setup.series;
  }

  /** The level that this game is, if it is one. */
  get level(): Level | undefined {
    return this.#levelAt(0);
  }

  get nextLevel(): Level | undefined {
    return this.#levelAt(1);
  }

  get inSet(): boolean {
    return this.#session.game.setup.set !== undefined;
  }

  /** The stars so far, if this game is a board of a set. It reads the records. */
  get set(): SetProgress | undefined {
    const { set } = this.#session.game.setup;
    return set && progressIn(this.definition.kind.name, set, this.#host.scores?.records.read(), this.#earned);
  }

  /** The number of the set's next board, if it has one. */
  get nextBoard(): number | undefined {
    return nextBoardOf(this.#session.game.setup);
  }

  /** What to say as a game begins, if it is part of a course or a daily played early. */
  get guidance(): string | undefined {
    const { set } = this;
    return set ? describeProgress(set) : (this.level?.guidance ?? this.earlyWarning);
  }

  /** @internal What to say of a daily that is played before its day. */
  get earlyWarning(): string | undefined {
    if (!this.#scorekeeper.isEarly(this.#session.game.setup)) return undefined;
    return "This daily's day hasn't come yet, so it won't count for your streak.";
  }

  /** The other course, if winning this level is a good moment to hear of it. */
  get sequel(): PuzzleDefinition<G>['sequel'] {
    const { sequel } = this.definition;
    return !this.series && sequel?.after.includes(this.level?.level ?? 0) ? sequel : undefined;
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
    this.#scoreIfOver();
  }

  /** Makes the moves in order, and stops at a refusal or a surprise. It is `ok` if any was made. */
  play(moves: readonly MoveOf<G>[]): Reply<G> {
    const { describe, interrupts } = this.definition;
    const events: EventOf<G>[] = [];
    for (const move of moves) {
      const outcome = this.#session.play(move);
      if (!outcome.ok) {
        const message = `${describe(events)} ${outcome.message}`.trim();
        return this.#moved({ ok: events.length > 0, code: outcome.code, message, events });
      }
      events.push(...outcome.events);
      if (outcome.events.some(interrupts)) break;
    }
    return this.#moved({ ok: true, message: describe(events), events });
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
    const { moves, status } = this.#state.view;
    if (number < 1 || number > moves)
      return refused('no-such-move', `There is no move ${number}: ${count(moves, 'move')} so far.`);
    while (this.#session.moves.length >= number && this.#session.undo().ok);
    const reply = this.#moved(said(`You are back before move ${number}.`));
    // A review after a win is free, but playing on from it is not.
    if (status === 'won') this.#advice.chargeHint();
    this.#advice.showPlan(line);
    return reply;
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
    this.#advice.cancel();
  }

  settled(): Promise<Result | undefined> {
    return this.#advice.settled();
  }

  /** The game to follow this one. With no seed, a level is followed by the next. */
  async following(seed?: string): Promise<G> {
    const { definition, nextLevel } = this;
    if (seed === undefined && nextLevel) return definition.level(nextLevel.level, nextLevel.series);
    return definition.another(this.#session.game.setup, seed ?? this.#host.freshSeed?.() ?? fingerprint(this.save()));
  }

  async startAnother(seed?: string): Promise<Reply<G>> {
    return this.#begin(await this.following(seed));
  }

  /** The next board of a set, whether or not this one is won. Outside a set it is the same as `startAnother`. */
  async startNext(): Promise<Reply<G>> {
    if (this.nextBoard) return this.startBoard(this.nextBoard);
    const { set } = this;
    return set ? refused('end-of-set', `This is the last board. ${describeProgress(set)}`) : this.startAnother();
  }

  async startBoard(number: number): Promise<Reply<G>> {
    // With no records, a score that came after leaving would be lost.
    if (!this.#host.scores && this.#session.finished) await this.settled();
    return this.#tryToBegin('no-such-board', () => this.boardOfSet(number));
  }

  /** A board of this game's set, which takes the stars so far with it. Throws `InputError`. */
  boardOfSet(number: number): G {
    const { set, seed } = this.#session.game.setup;
    if (!set || !this.definition.inSet) throw new InputError('This game is not part of a set.');
    if (!set.boards[number - 1])
      throw new InputError(`There is no board ${number}: they run from 1 to ${set.boards.length}.`);
    return this.definition.inSet({ ...set, number, stars: this.set?.boards.map(({ stars }) => stars) }, seed);
  }

  /** The same puzzle as a new game, which owes nothing to the hints taken in this one. */
  sameAgain(): G {
    const { setup } = this.#session.game;
    return setup.set ? this.boardOfSet(setup.set.number) : this.definition.kind.open(setup);
  }

  retry(): Reply<G> {
    return this.#tryToBegin('no-such-board', () => this.sameAgain());
  }

  startLevel(number: number, series: Series | undefined): Reply<G> {
    return this.#tryToBegin('no-such-level', () => this.definition.level(number, series));
  }

  #tryToBegin(code: string, make: () => G): Reply<G> {
    try {
      return this.#begin(make());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refused(code, error.message);
    }
  }

  #begin(game: G): Reply<G> {
    this.cancel();
    this.#session = new Session(game);
    this.#earned = 0;
    this.#advice = this.#adviceOn(this.#session);
    this.#host.adopt?.(this.#session);
    const { chosen } = this.#state;
    this.#change(this.#opening());
    this.choose(chosen);
    this.start(this.#listener);
    return said(`A new game: ${this.title}. ${this.guidance ?? ''}`.trim());
  }

  #levelAt(offset: number): Level | undefined {
    const { level, series } = this.#session.game.setup;
    return level ? courseOf(this.definition.levels, series)[level - 1 + offset] : undefined;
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
  #moved(reply: Reply<G>): Reply<G> {
    if (!reply.ok) return reply;
    this.cancel();
    this.#change(this.#position(reply.events));
    const { game } = this.#session;
    if (this.#counted !== game && reply.events.length > 0) {
      this.#counted = game;
      this.#scorekeeper.notePlayed(game.setup);
    }
    this.#scoreIfOver();
    return reply;
  }

  #mayRepeat(move: MoveOf<G>): boolean {
    const { view, events, legal } = this.#state;
    const { interrupts, isHarmless } = this.definition;
    return !events.some(interrupts) && legal.includes(move) && (isHarmless?.(view, move) ?? false);
  }

  #scoreIfOver(): void {
    const { status } = this.#state.view;
    this.#advice.scoreIf(status === 'won' || (status === 'lost' && !this.#host.scoresWinsOnly));
  }

  /** What it finds out after another game has begun changes nothing. */
  #adviceOn(session: Session<G>): Advice<G> {
    const change = (part: Partial<PuzzleState<G>>): void => {
      if (session !== this.#session) return;
      if (part.result) this.#earned = Math.max(this.#earned, part.result.review.stars);
      this.#change(part);
    };
    return new Advice({
      definition: this.definition,
      session,
      adviser: this.#adviser,
      scorekeeper: this.#scorekeeper,
      change,
    });
  }
}
