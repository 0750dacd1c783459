import { fingerprint } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import type { EventOf, MoveOf, Outcome } from '../../core/game.js';
import type { Series } from '../../core/origin.js';
import { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import { type Adviser, Coach } from '../coach/coach.js';
import { parOf } from '../coach/review.js';
import { describeReview } from '../coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { courseOf, type Level } from '../levels.js';
import type { Solution } from '../solution.js';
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

type Question = 'hint' | 'review' | 'solution';

const CANCELLED = refused<never>('cancelled', 'The search was cancelled.');

/** A few milliseconds: enough for most pars, which then need no worker. */
const QUICK_BUDGET = 30_000;

/**
 * The middle of both puzzles. It makes the moves, finds par, scores and records a game that is over, and drops an
 * answer that comes too late. A front end only passes input on and shows `state`.
 */
export class PuzzleController<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  readonly #host: PuzzleHost<G>;
  readonly #adviser: Adviser;
  readonly #scorekeeper: Scorekeeper;
  #session: Session<G>;
  #state: PuzzleState<G>;
  #listener: Listener<G> | undefined;
  /** The search for the present position's score, if it is to have one. */
  #scoring: Promise<Result | undefined> | undefined;
  /** The search for the shortest win from the start, once begun. */
  #solving: Promise<Solution | undefined> | undefined;
  /** The idea that the last hint gave. */
  #idea: string | undefined;
  /** The question that the player is waiting on. */
  #asked: { readonly question: Question } | undefined;
  /** The game that the records already count as played. */
  #counted: G | undefined;

  constructor(definition: PuzzleDefinition<G>, session: Session<G>, host: PuzzleHost<G> = {}) {
    this.definition = definition;
    this.#session = session;
    this.#host = host;
    this.#adviser = host.adviser ?? new Coach(definition);
    this.#scorekeeper = new Scorekeeper(definition.kind.name, host.scores);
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
    void this.#findPar();
    this.#scoreIfOver();
  }

  /** Resolves to the score of the present position, even if it is left meanwhile; to nothing if it is still in play. */
  async settled(): Promise<Result | undefined> {
    return this.#scoring;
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
    if (status === 'won') this.#chargeHint();
    this.#showMove(line);
    return reply;
  }

  /**
   * Gives the idea first, and the move when asked again; the two count as one hint. A hint that arrives after the
   * player has moved on is dropped, and costs nothing.
   */
  async hint(): Promise<Reply<G>> {
    const hint = await this.#ask('hint', this.#adviser.hint(this.save()));
    if (!hint) return CANCELLED;
    const { move, ...advice } = hint;
    // After a death, being told to undo it is no help.
    const helps = this.#state.view.status === 'playing' || (hint.undo ?? 0) > 1;
    const noted = helps ? this.#session.noteHint(move) : undefined;
    if (noted?.ok === false) return refused(noted.code, noted.message);
    const isNews = hint.idea !== undefined && hint.idea !== this.#idea;
    this.#idea = hint.idea;
    if (!isNews) this.#showMove(hint.plan);
    const message = isNews ? `${hint.idea} Ask again for the move.` : hint.message;
    return { ok: true, ...advice, message, events: [], hint: move };
  }

  /** Before a win, being shown a better move counts as a hint. */
  async review(): Promise<Reply<G>> {
    const result = await this.#ask('review', this.#scoring ?? this.#score());
    if (!result) return CANCELLED;
    const notes = result.review.turns.some(({ better }) => better) ? this.#chargeHint() : [];
    return { ...said<G>([...describeReview(result.review), ...notes].join('\n')), ...result };
  }

  /** The whole shortest win, from the start and on the true board. Before a win it counts as a hint. */
  async solution(): Promise<Reply<G>> {
    const { analyst } = this.definition;
    const solution = await this.#ask('solution', this.#solve());
    if (!solution) return CANCELLED;
    const { status, plan } = solution;
    if (!plan)
      return { ...said<G>(status === 'unwinnable' ? 'There is no safe win.' : 'No safe win was found.'), plan: [] };
    const { view, spoiler = '' } = analyst.reveal(this.#session.game.setup);
    const heading = `${status === 'optimal' ? 'A shortest' : 'The best known'} win from the start, in ${count(plan.length, 'move')}.`;
    const caption = [heading, spoiler, ...this.#chargeHint()].filter(Boolean).join(' ');
    return { ...said<G>(`${caption}\n${analyst.spellPlan(plan)}`), plan, line: { from: view, plan, caption } };
  }

  /** Stops waiting for a hint, review or solution. Par and the score are found all the same. */
  cancel(): void {
    const question = this.#asked?.question;
    if (!question) return;
    this.#asked = undefined;
    if (question === 'hint' || (question === 'review' && !this.#scoring)) this.#adviser.cancel?.(question);
    this.#change({ thinking: false });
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

  /** The same puzzle as a new game, which owes nothing to the hints taken in this one. */
  sameAgain(): G {
    return this.definition.kind.open(this.#session.game.setup);
  }

  retry(): Reply<G> {
    return this.#begin(this.sameAgain());
  }

  startLevel(number: number, series: Series | undefined): Reply<G> {
    try {
      return this.#begin(this.definition.level(number, series));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return refused('no-such-level', error.message);
    }
  }

  #begin(game: G): Reply<G> {
    this.cancel();
    this.#session = new Session(game);
    this.#solving = this.#idea = undefined;
    this.#host.adopt?.(this.#session);
    const { chosen } = this.#state;
    this.#change(this.#opening());
    this.choose(chosen);
    this.start(this.#listener);
    return said(`A new game: ${this.title}. ${this.level?.guidance ?? ''}`.trim());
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

  /** Resolves to nothing if the question is cancelled or replaced, as it is by any change of position. */
  async #ask<T>(question: Question, answer: T | Promise<T | undefined>): Promise<T | undefined> {
    const asked = { question };
    this.#asked = asked;
    this.#change({ thinking: true });
    try {
      const given = await answer;
      return this.#asked === asked ? given : undefined;
    } finally {
      if (this.#asked === asked) {
        this.#asked = undefined;
        this.#change({ thinking: false });
      }
    }
  }

  #showMove(plan: readonly MoveOf<G>[]): void {
    this.#change({ hinted: plan, chosen: (plan[0] && this.definition.team?.moverOf(plan[0])) || this.#state.chosen });
  }

  /** Returns a sentence that says so, if it was charged. */
  #chargeHint(): string[] {
    return this.#state.view.status !== 'won' && this.#session.noteHint(null).ok ? ['This counts as a hint.'] : [];
  }

  #solve(): Promise<Solution | undefined> {
    this.#solving ??= Promise.resolve(this.#adviser.solve(this.save()));
    return this.#solving;
  }

  async #findPar(): Promise<void> {
    const session = this.#session;
    const { setup } = session.game;
    if (!this.definition.analyst.showsPar(setup)) return;
    const quick = this.definition.analyst.solveSetup(setup, { steps: QUICK_BUDGET });
    const solution = parOf(quick).proven ? quick : await this.#solve();
    if (solution && session === this.#session) this.#change({ par: parOf(solution) });
  }

  #scoreIfOver(): void {
    const { view } = this.#state;
    const wanted = view.status === 'won' || (view.status === 'lost' && !this.#host.scoresWinsOnly);
    this.#scoring = (wanted ? this.#score() : undefined)?.then((result) => {
      if (result && view === this.#state.view) this.#change({ result });
      return result;
    });
  }

  async #score(): Promise<Result | undefined> {
    const { setup } = this.#session.game;
    const { status, moves } = this.#state.view;
    if (status !== 'won') {
      const review = await this.#adviser.review(this.save());
      return review && { review };
    }
    const review = await this.#scorekeeper.scoreWin(setup, moves, this.save(), (save) => this.#adviser.review(save));
    return review && { review, share: this.#scorekeeper.share(setup, review) };
  }
}
