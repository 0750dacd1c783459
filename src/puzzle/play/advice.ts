import type { MoveOf } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { count } from '../../core/text/format.js';
import type { AnyCoach } from '../coach/coach.js';
import { parOf } from '../coach/review.js';
import { describeReview } from '../coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import type { Solution } from '../solver.js';
import type { Scorekeeper } from './scorekeeper.js';
import { type PuzzleState, type Reply, type Result, refused, said } from './state.js';

type Question = 'hint' | 'review' | 'solution';

const CANCELLED = refused<never>('cancelled', 'The search was cancelled.');

/** Some 25 ms at most: enough for most pars, which then need no worker. */
const QUICK_BUDGET = 250_000;

interface Parts<G extends Puzzle> {
  readonly definition: PuzzleDefinition<G>;
  readonly session: Session<G>;
  readonly coach: AnyCoach;
  readonly scorekeeper: Scorekeeper;
  change(change: Partial<PuzzleState<G>>): void;
}

/** The controller's searches for one game: par, the score and the three kinds of help. It drops an answer that comes late. */
export class Advice<G extends Puzzle> {
  readonly #parts: Parts<G>;
  /** The search for the present position's score, if it is to have one. */
  #scoring: Promise<Result | undefined> | undefined;
  /** The search for the shortest win from the start, once begun. */
  #solving: Promise<Solution | undefined> | undefined;
  /** The question that the player is waiting on. */
  #asked: { readonly question: Question } | undefined;
  /** The idea that the last hint gave. */
  #idea: string | undefined;

  constructor(parts: Parts<G>) {
    this.#parts = parts;
  }

  async findPar(): Promise<void> {
    const { definition, session, change } = this.#parts;
    const { setup } = session.game;
    if (!definition.solver.showsPar(setup)) return;
    const quick = definition.solver.solveSetup(setup, { steps: QUICK_BUDGET });
    const solution = parOf(quick).proven ? quick : await this.#solve();
    if (solution) change({ par: parOf(solution) });
  }

  /** Call this for every new position. `isNew` is false for a win that is only reopened or redone. */
  scoreIf(wanted: boolean, isNew: boolean): void {
    const { coach, scorekeeper, session } = this.#parts;
    if (!wanted && scorekeeper.keepsRecords && session.moves.length > 0) coach.follow?.(() => session.save());
    const scoring = (wanted ? this.#score(isNew) : undefined)?.then((result) => {
      if (result && scoring === this.#scoring) this.#parts.change({ result });
      return result;
    });
    this.#scoring = scoring;
  }

  /** Resolves to the score of the present position, even if it is left meanwhile; to nothing if it is still in play. */
  async settled(): Promise<Result | undefined> {
    return this.#scoring;
  }

  /** Gives the idea first, and the move when asked again; the two count as one hint. One that is dropped costs nothing. */
  async hint(): Promise<Reply<G>> {
    const { session, coach } = this.#parts;
    const hint = await this.#ask('hint', coach.hint(session.save()));
    if (!hint) return CANCELLED;
    const { move, ...advice } = hint;
    // After a death, being told to undo it is no help.
    const helps = session.observe().status === 'playing' || (hint.undo ?? 0) > 1;
    const noted = helps ? session.noteHint(move) : undefined;
    if (noted?.ok === false) return refused(noted.code, noted.message);
    const isNews = hint.idea !== undefined && hint.idea !== this.#idea;
    this.#idea = hint.idea;
    if (!isNews) this.showPlan(hint.plan);
    const message = isNews ? `${hint.idea} Ask again for the move.` : hint.message;
    return { ok: true, ...advice, message, events: [], hint: move };
  }

  /** Before a win, being shown a better move counts as a hint. */
  async review(): Promise<Reply<G>> {
    const result = await this.#ask('review', this.#scoring ?? this.#score(false));
    if (!result) return CANCELLED;
    const notes = result.review.turns.some(({ better }) => better) ? this.#chargeHint() : [];
    return { ...said<G>([...describeReview(result.review), ...notes].join('\n')), ...result };
  }

  /** The whole shortest win, from the start and on the true board. Before a win it counts as a hint. */
  async solution(): Promise<Reply<G>> {
    const {
      definition: { solver },
      session,
    } = this.#parts;
    const solution = await this.#ask('solution', this.#solve());
    if (!solution) return CANCELLED;
    const { status, plan } = solution;
    if (!plan)
      return { ...said<G>(status === 'unwinnable' ? 'There is no safe win.' : 'No safe win was found.'), plan: [] };
    const { view, spoiler = '' } = solver.reveal(session.game.setup);
    const heading = `${status === 'optimal' ? 'A shortest' : 'The best known'} win from the start, in ${count(plan.length, 'move')}.`;
    const caption = [heading, spoiler, ...this.#chargeHint()].filter(Boolean).join(' ');
    const line = { from: view, plan, caption, proven: status === 'optimal' };
    return { ...said<G>(`${caption}\n${solver.spellPlan(plan)}`), plan, line };
  }

  /** Stops waiting for a hint, review or solution. Par and the score are found all the same. */
  cancel(): void {
    const question = this.#asked?.question;
    if (question === 'hint' || (question === 'review' && !this.#scoring)) this.#parts.coach.cancel?.(question);
    if (question) this.#stopWaiting();
  }

  /** Puts a plan on the board, and chooses the member who begins it. */
  showPlan(plan: readonly MoveOf<G>[]): void {
    const chosen = plan[0] && this.#parts.definition.team?.moverOf(plan[0]);
    this.#parts.change(chosen ? { hinted: plan, chosen } : { hinted: plan });
  }

  /** Before a win, this counts a hint and returns a sentence that says so. */
  #chargeHint(): string[] {
    const { session } = this.#parts;
    return !session.finished && session.noteHint(null).ok ? ['This counts as a hint.'] : [];
  }

  /** Resolves to nothing if the question is cancelled or replaced. */
  async #ask<T>(question: Question, answer: T | Promise<T | undefined>): Promise<T | undefined> {
    const asked = { question };
    this.#asked = asked;
    this.#parts.change({ thinking: true });
    try {
      const given = await answer;
      return this.#asked === asked ? given : undefined;
    } finally {
      if (this.#asked === asked) this.#stopWaiting();
    }
  }

  #stopWaiting(): void {
    this.#asked = undefined;
    this.#parts.change({ thinking: false });
  }

  #solve(): Promise<Solution | undefined> {
    this.#solving ??= Promise.resolve(this.#parts.coach.solve(this.#parts.session.save()));
    return this.#solving;
  }

  async #score(isNew: boolean): Promise<Result | undefined> {
    const { session, coach, scorekeeper } = this.#parts;
    const { setup } = session.game;
    const [won, save] = [session.finished, session.save()];
    const review = await (won && isNew
      ? scorekeeper.scoreWin(setup, session.moves.length, save, (text) => coach.review(text))
      : coach.review(save));
    return review && (won ? { review, share: scorekeeper.share(setup, review) } : { review });
  }
}
