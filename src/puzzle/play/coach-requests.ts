import { refused, said } from '../../core/commands.js';
import type { MoveOf } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { AnyCoach } from '../coach/coach.js';
import { parOf } from '../coach/par.js';
import { describeReview } from '../coach/wording.js';
import type { Puzzle, PuzzleBasics } from '../definition.js';
import type { Solution } from '../solver.js';
import type { Scorekeeper } from './scorekeeper.js';
import type { CoachReply, HelpKind, PuzzleState, Result } from './state.js';

const CANCELLED = refused('cancelled', 'The search was cancelled.');

/** This many search steps take about 25 ms. That usually finds par (the fewest moves) without a worker thread. */
const QUICK_BUDGET = 250_000;

/** Asks the coach for one game's hints and scores, and turns the answers into replies. Late answers are ignored. */
export class CoachRequests<G extends Puzzle> {
  /** The promise of the current position's score. It is `undefined` if the position is not being scored. */
  scoring: Promise<Result | undefined> | undefined;
  #solving: Promise<Solution | undefined> | undefined;
  /** The help that the player is waiting for. Each request is a new object, so `===` can detect an old answer. */
  #asked: { readonly help: HelpKind } | undefined;
  #lastIdea: string | undefined;

  constructor(
    private readonly definition: PuzzleBasics<G>,
    private readonly session: Session<G>,
    private readonly coach: AnyCoach,
    private readonly scorekeeper: Scorekeeper,
    private readonly update: (change: Partial<PuzzleState<G>>) => void,
  ) {}

  /** `listed` is a level's par, which needs no search. */
  async findPar(listed: number | undefined): Promise<void> {
    const { solver } = this.definition;
    const { setup } = this.session.game;
    if (!solver.showsPar(setup)) return;
    if (listed !== undefined) return this.update({ par: { moves: listed, proven: true } });
    const quick = solver.solveSetup?.(setup, { steps: QUICK_BUDGET });
    const solution = quick && parOf(quick).proven ? quick : await this.#solve();
    if (solution) this.update({ par: parOf(solution) });
  }

  /** Called for each new position, and scores it if `wanted`. `isNew` is false for a reopened or redone win. */
  scoreIf(wanted: boolean, isNew: boolean): void {
    const { coach, scorekeeper, session } = this;
    if (!wanted && scorekeeper.keepsRecords && session.moves.length > 0) coach.follow?.(() => session.save());
    const scoring = (wanted ? this.#score(isNew) : undefined)?.then((result) => {
      if (result && scoring === this.scoring) this.update({ result });
      return result;
    });
    this.scoring = scoring;
  }

  /** Gives a general idea first, and the move when asked again. Both count as one hint. A cancelled hint is free. */
  async hint(): Promise<CoachReply<G>> {
    const hint = await this.#waitFor('hint', this.coach.hint(this.session.save()));
    if (!hint) return CANCELLED;
    const { move, ...details } = hint;
    // In a lost game, the advice to undo one move is obvious, so it does not count as a hint.
    const helps = this.session.observe().status === 'playing' || (hint.undo ?? 0) > 1;
    const noted = helps ? this.session.noteHint(move) : undefined;
    if (noted?.ok === false) return refused(noted.code, noted.message);
    const isNewIdea = hint.idea !== undefined && hint.idea !== this.#lastIdea;
    this.#lastIdea = hint.idea;
    if (!isNewIdea) this.showPlan(hint.plan);
    const message = isNewIdea ? `${hint.idea} Ask again for the move.` : hint.message;
    return { ok: true, ...details, message, events: [], hint: move };
  }

  /** Reviews the player's moves. If the game is not won yet, a review that shows a better move counts as a hint. */
  async review(): Promise<CoachReply<G>> {
    const result = await this.#waitFor('review', this.scoring ?? this.#score(false));
    if (!result) return CANCELLED;
    const notes = result.review.turns.some(({ better }) => better) ? this.#chargeHint() : [];
    return { ...said([...describeReview(result.review), ...notes].join('\n')), ...result };
  }

  /** Gives the whole shortest win from the start, with nothing hidden. Before a win, this counts as a hint. */
  async solution(): Promise<CoachReply<G>> {
    const { solver } = this.definition;
    const solution = await this.#waitFor('solution', this.#solve());
    if (!solution) return CANCELLED;
    const { status, plan } = solution;
    if (!plan)
      return { ...said(status === 'unwinnable' ? 'There is no safe win.' : 'No safe win was found.'), plan: [] };
    const { view, spoiler = '' } = solver.reveal(this.session.game.setup);
    const heading = `${status === 'optimal' ? 'A shortest' : 'The best known'} win from the start, in ${count(plan.length, 'move')}.`;
    const caption = [heading, spoiler, ...this.#chargeHint()].filter(Boolean).join(' ');
    const line = { from: view, plan, caption, proven: status === 'optimal' };
    return { ...said(`${caption}\n${solver.spellPlan(plan)}`), plan, line };
  }

  /** Stops waiting for a hint, a review or a solution. The searches for the fewest moves and the score continue. */
  cancel(): void {
    const help = this.#asked?.help;
    if (help === 'hint' || (help === 'review' && !this.scoring)) this.coach.cancel?.(help);
    if (help) this.#stopWaiting();
  }

  /** Shows a plan on the board, and selects the team member who makes its first move. */
  showPlan(plan: readonly MoveOf<G>[]): void {
    const chosen = plan[0] && this.definition.team?.moverOf?.(plan[0]);
    this.update(chosen ? { hinted: plan, chosen } : { hinted: plan });
  }

  /** If the game is not won yet, this records a hint and returns a sentence that tells the player so. */
  #chargeHint(): string[] {
    return !this.session.finished && this.session.noteHint(null).ok ? ['This counts as a hint.'] : [];
  }

  /** Waits for `answer`. Resolves to `undefined` if the player cancels this request or makes another. */
  async #waitFor<T>(help: HelpKind, answer: T | Promise<T | undefined>): Promise<T | undefined> {
    const asked = { help };
    this.#asked = asked;
    this.update({ thinking: help });
    try {
      const given = await answer;
      return this.#asked === asked ? given : undefined;
    } finally {
      if (this.#asked === asked) this.#stopWaiting();
    }
  }

  #stopWaiting(): void {
    this.#asked = undefined;
    this.update({ thinking: false });
  }

  /** Shares one search among all callers. If that search is stopped, the next caller starts another. */
  #solve(): Promise<Solution | undefined> {
    this.#solving ??= Promise.resolve(this.coach.solve(this.session.save()));
    const forget = (): void => {
      this.#solving = undefined;
    };
    void this.#solving.then((solution) => solution ?? forget(), forget);
    return this.#solving;
  }

  async #score(isNew: boolean): Promise<Result | undefined> {
    const { session, coach, scorekeeper } = this;
    const { setup } = session.game;
    const [won, save] = [session.finished, session.save()];
    const review = await (won && isNew
      ? scorekeeper.scoreWin(setup, session.moves.length, save, (text) => coach.review(text))
      : coach.review(save));
    return review && (won ? { review, share: scorekeeper.share(setup, review) } : { review });
  }
}
