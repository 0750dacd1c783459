// This folder plays Caves and Tunnel. `PuzzleController` extends `Controller` with three parts: `CoachRequests` asks
// the coach for hints and scores, `Scorekeeper` stores results, and `Progression` finds the next game.

import { type Answer, type Reply, refused, said } from '../../core/commands.js';
import { Controller, type Host } from '../../core/controller.js';
import { fingerprint } from '../../core/dice.js';
import type { EventOf, MoveOf } from '../../core/game.js';
import { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { AnyCoach } from '../coach/coach.js';
import type { Puzzle, PuzzleBasics } from '../definition.js';
import type { Series } from '../origin.js';
import { describeProgress, takeUpBoard } from '../sets.js';
import { CoachRequests } from './coach-requests.js';
import { type PuzzleCommands, puzzleCommands } from './commands.js';
import { Progression } from './progression.js';
import { Scorekeeper, type ScoreStorage } from './scorekeeper.js';
import type { CoachReply, CoachState, Result } from './state.js';

/** What a puzzle needs from the program that runs it. `startGame` is omitted: a puzzle makes its own next game. */
export interface PuzzleHost<G extends Puzzle> extends Omit<Host<G>, 'startGame'> {
  /** Returns a seed for the command `new`, when the player gives none. */
  freshSeed?(): string;
  /** @internal Tries `takeUp` on each stored save, and continues the first game for which it returns a session. */
  goBack?(takeUp: (save: string) => Session<G> | undefined): Session<G> | undefined;
  /** @internal */
  readonly scores?: ScoreStorage;
  /** @internal If this is true, a lost game is not scored. Use it when nobody would see that score. */
  readonly scoresWinsOnly?: boolean;
}

export class PuzzleController<G extends Puzzle> extends Controller<G, CoachState<G>> {
  readonly definition: PuzzleBasics<G>;
  readonly commands: PuzzleCommands<G>;
  readonly #host: PuzzleHost<G>;
  readonly #coach: AnyCoach;
  readonly #scorekeeper: Scorekeeper;
  #requests: CoachRequests<G>;
  progression: Progression<G>;
  /** The last game that was recorded as played. It is kept so that no game is recorded twice. */
  #counted: G | undefined;
  /** Saves of the boards that the player left, by board number. They are used if the host has no `goBack`. */
  readonly #boardsLeft = new Map<number, string>();

  constructor(definition: PuzzleBasics<G>, session: Session<G>, coach: AnyCoach, host: PuzzleHost<G> = {}) {
    super(definition, session, host, { hinted: [], thinking: false });
    this.definition = definition;
    this.commands = puzzleCommands(definition);
    this.#host = host;
    this.#coach = coach;
    this.#scorekeeper = new Scorekeeper(definition.kind.name, host.scores);
    this.#requests = this.#newRequests();
    this.progression = new Progression(definition, session, this.#scorekeeper);
  }

  get begun(): boolean {
    return this.session.entries.length > 0;
  }

  /** Starts the search for par (the fewest moves that win). If the game is over, it also starts scoring. */
  start(): void {
    void this.#requests.findPar(this.progression.listedPar);
    this.#scoreIfOver(false);
  }

  /** Plays a key's move. A key that is held down does not repeat after a surprise, or for a harmful or illegal move. */
  press(move: MoveOf<G>, held: boolean): Reply<EventOf<G>> | undefined {
    const { view, events, legal } = this.state;
    const mayRepeat =
      held && !this.isSurprise(events) && legal.includes(move) && this.definition.isHarmless?.(view, move);
    return !held || mayRepeat ? this.play([move]) : undefined;
  }

  isHarmful(move: MoveOf<G>): boolean {
    const { view, legal } = this.state;
    return legal.includes(move) && this.definition.isHarmless?.(view, move) === false;
  }

  /** Undoes moves until just before move `number`, and shows the better moves in `line` from there. */
  tryFrom(number: number, line: readonly MoveOf<G>[] = []): Reply {
    const { moves } = this.state.view;
    if (number < 1 || number > moves)
      return refused('no-such-move', `There is no move ${number}: ${count(moves, 'move')} so far.`);
    while (this.session.moves.length >= number && this.session.undo().ok);
    this.moved([], false);
    this.#requests.showPlan(line);
    return said(`You are back before move ${number}.`);
  }

  /** Shows a review or the solution. Before a win that may count as a hint, so the player must confirm first. */
  requestHelp(help: 'review' | 'solution'): Answer<EventOf<G>> {
    const price = `Before a win, ${help === 'review' ? 'a review may count' : 'the solution counts'} as a hint.`;
    const question = this.state.view.status === 'won' ? undefined : { price, action: `See the ${help}` };
    return this.guard(question, () => this[help]());
  }

  hint(): Promise<CoachReply<G>> {
    return this.#requests.hint();
  }

  review(): Promise<CoachReply<G>> {
    return this.#requests.review();
  }

  solution(): Promise<CoachReply<G>> {
    return this.#requests.solution();
  }

  cancel(): void {
    this.#requests.cancel();
  }

  /** Waits for the score of the present position. A game that is still in play has none. */
  async settled(): Promise<Result | undefined> {
    return this.#requests.scoring;
  }

  /** Makes the game that follows this one. Without a seed, a level is followed by the next level. */
  async following(seed?: string): Promise<G> {
    const { nextLevel } = this.progression;
    if (seed === undefined && nextLevel) return this.definition.level(nextLevel.level, nextLevel.series);
    const nextSeed = seed ?? this.#host.freshSeed?.() ?? fingerprint(this.save());
    return this.definition.another(this.session.game.setup, nextSeed);
  }

  async startAnother(seed?: string): Promise<Reply> {
    const game = await this.following(seed);
    return this.begin('no-new-game', () => new Session(game));
  }

  /** Starts the next board of the set (a file of boards), even before a win. Without a set, starts another game. */
  async startNext(): Promise<Reply> {
    const { nextBoard, set } = this.progression;
    if (nextBoard) return this.startBoard(nextBoard);
    return set ? refused('end-of-set', `This is the last board. ${describeProgress(set)}`) : this.startAnother();
  }

  /** Switches to a board of the set. If the player left that board unfinished, its game continues from there. */
  async startBoard(number: number): Promise<Reply> {
    const { setup } = this.session.game;
    // With no stored records, wait for the score before leaving this board. A later score would be lost.
    if (!this.#scorekeeper.recordsFor(setup) && this.session.finished) await this.settled();
    if (setup.set?.number === number && !this.session.finished)
      return said(`You are on this board: ${this.state.title}.`);
    if (setup.set) this.#boardsLeft.set(setup.set.number, this.save());
    return this.begin('no-such-board', () => {
      const game = this.progression.boardOfSet(number);
      const takeUp = (save: string): Session<G> | undefined => takeUpBoard(this.definition.kind, save, game);
      const left = this.#boardsLeft.get(number);
      return (this.#host.goBack ? this.#host.goBack(takeUp) : left && takeUp(left)) || new Session(game);
    });
  }

  retry(): Reply {
    return this.begin('no-such-board', () => new Session(this.progression.sameAgain()));
  }

  startLevel(number: number, series: Series | undefined): Reply {
    return this.begin('no-such-level', () => new Session(this.definition.level(number, series)));
  }

  protected override begin(code: string, make: () => Session<G>): Reply {
    const reply = super.begin(code, make);
    if (!reply.ok) return reply;
    this.cancel();
    this.#requests = this.#newRequests();
    this.progression = new Progression(this.definition, this.session, this.#scorekeeper);
    this.update({ hinted: [], thinking: false, par: undefined, result: undefined });
    this.start();
    const opening = this.begun ? `Back to your game: ${this.state.title}.` : reply.message;
    return said(`${opening} ${this.progression.guidance ?? ''}`.trim());
  }

  protected override moved(events: readonly EventOf<G>[], isNewMove: boolean): void {
    this.cancel();
    this.update({ ...this.position(events), hinted: [], result: undefined });
    const { game } = this.session;
    if (this.#counted !== game && events.length > 0) {
      this.#counted = game;
      this.#scorekeeper.notePlayed(game.setup);
    }
    this.#scoreIfOver(isNewMove);
  }

  #scoreIfOver(isNewMove: boolean): void {
    const { status } = this.state.view;
    this.#requests.scoreIf(status === 'won' || (status === 'lost' && !this.#host.scoresWinsOnly), isNewMove);
  }

  #newRequests(): CoachRequests<G> {
    const { session } = this;
    return new CoachRequests(this.definition, session, this.#coach, this.#scorekeeper, (change) => {
      // An answer that arrives after another game has begun is ignored.
      if (session !== this.session) return;
      if (change.result) this.progression.noteStars(change.result.review.stars);
      this.update(change);
    });
  }
}
