import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Analyst } from '../analyst.js';
import type { Puzzle } from '../definition.js';
import { FULL_BUDGET } from './hinter.js';
import type { ObservedTurn, Turn } from './history.js';

export const THROWN_AWAY = 5;
/** A plan is copied for each move of a game, so one that the player made himself is cut short. */
const LONGEST_OWN_PLAN = 100;
const LEAST_BUDGET = FULL_BUDGET / 200;

/** The shortest win known from a position. Its length is infinite if none is known. */
interface Outlook<Move> {
  length: number;
  plan: readonly Move[];
  /** Whether there is provably no safe win. The plan is then the player's own way on, if he found one. */
  readonly noSafeWin: boolean;
  readonly proven: boolean;
}

/** The outlook before a move, as the player expected it to be afterwards, and as it really was. */
interface Appraisal<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly before: Outlook<MoveOf<G>>;
  readonly foreseen: Outlook<MoveOf<G>>;
  readonly after: Outlook<MoveOf<G>>;
}

/** One move, judged on what the player knew before it. */
export interface Verdict<G extends Puzzle> {
  readonly turn: Turn<G>;
  readonly wasted: number;
  /** Whether it gave up the last safe win. */
  readonly threwAway: boolean;
  /** How many moves its surprise added to the shortest win: infinite if it left none, negative if it helped. */
  readonly luck: number;
  /** A shortest win from the position before it. */
  readonly better: readonly MoveOf<G>[];
}

/** Counts the moves wasted in one game. */
export class Judge<G extends Puzzle> {
  /** Whether every move was measured against a proven shortest win. */
  proven = true;
  readonly #analyst: Analyst<G>;
  readonly #outlooks = new Map<string, Outlook<MoveOf<G>>>();
  #steps = FULL_BUDGET;

  constructor(analyst: Analyst<G>) {
    this.#analyst = analyst;
  }

  judge(turns: Iterable<ObservedTurn<G>>): Verdict<G>[] {
    const moves = Array.from(turns, (seen) => this.#appraise(seen));
    for (const move of moves.toReversed()) adoptIfShorter(move);
    if (moves.some(({ before }) => before.noSafeWin)) this.proven = false;
    return moves.map(verdictOf);
  }

  #appraise(seen: ObservedTurn<G>): Appraisal<G> {
    const { turn } = seen;
    const before = this.#outlook(seen.before);
    // A surprise is not the player's doing: he is judged on the move that he thought he was making.
    const intended = turn.surprise ? this.#foresee(seen.before, turn.move) : seen.after;
    const rest = before.plan[0] === turn.move ? { plan: before.plan.slice(1), proven: before.proven } : undefined;
    return { turn, before, foreseen: this.#outlook(intended, rest), after: this.#outlook(seen.after) };
  }

  #foresee(view: ViewOf<G>, move: MoveOf<G>): ViewOf<G> {
    const game = this.#analyst.imagine(view);
    game.play(move);
    return game.observe() as ViewOf<G>;
  }

  /** `known` is the rest of a plan that the player is following, which saves a search. */
  #outlook(view: ViewOf<G>, known?: Pick<Outlook<MoveOf<G>>, 'plan' | 'proven'>): Outlook<MoveOf<G>> {
    if (view.status !== 'playing')
      return {
        length: view.status === 'won' ? 0 : Infinity,
        plan: [],
        noSafeWin: view.status === 'lost',
        proven: true,
      };
    const key = this.#analyst.keyOf(view);
    let outlook = this.#outlooks.get(key);
    if (!outlook) {
      outlook = known
        ? { length: known.plan.length, plan: known.plan, noSafeWin: false, proven: known.proven }
        : this.#search(view);
      this.#outlooks.set(key, outlook);
    }
    return outlook;
  }

  #search(view: ViewOf<G>): Outlook<MoveOf<G>> {
    const { status, plan } = this.#analyst.solve(view, { steps: this.#steps });
    if (status === 'best-known' || status === 'unknown') {
      this.proven = false;
      // The next position will be as hard as this one, and there may be hundreds of them.
      this.#steps = Math.max(LEAST_BUDGET, this.#steps / 4);
    }
    return {
      length: plan?.length ?? Infinity,
      plan: plan ?? [],
      noSafeWin: status === 'unwinnable',
      proven: status === 'optimal',
    };
  }
}

/**
 * The player's own moves become the plan where they beat it: on a board too hard to prove, and where there is no safe
 * win. Going round in a circle then still counts as waste.
 */
function adoptIfShorter<G extends Puzzle>({ turn, before, foreseen, after }: Appraisal<G>): void {
  const next = before.noSafeWin ? after : foreseen;
  const unsafe = (turn.unsafe && !turn.surprise) || next.noSafeWin;
  if ((unsafe && !before.noSafeWin) || next.length + 1 >= before.length) return;
  before.length = next.length + 1;
  before.plan = [turn.move, ...next.plan.slice(0, LONGEST_OWN_PLAN)];
}

function verdictOf<G extends Puzzle>({ turn, before, foreseen, after }: Appraisal<G>): Verdict<G> {
  const threwAway = foreseen.noSafeWin && !before.noSafeWin && before.length < Infinity;
  const next = before.noSafeWin ? after : foreseen;
  const cost = threwAway ? THROWN_AWAY : Math.max(0, 1 + (gap(next, before) ?? -1));
  // Most safe moves can be walked back, and so waste two at most. It takes a proof to charge more.
  const most = threwAway || turn.unsafe || (before.proven && next.proven) ? Infinity : 2;
  const wasted = turn.hinted ? 0 : Math.min(cost, most);
  return { turn, wasted, threwAway, luck: luckOf(foreseen, after), better: before.plan };
}

function luckOf<Move>(foreseen: Outlook<Move>, after: Outlook<Move>): number {
  if (foreseen.noSafeWin !== after.noSafeWin) return after.noSafeWin ? Infinity : -Infinity;
  return after.noSafeWin ? 0 : (gap(after, foreseen) ?? 0);
}

/** How much longer the one win is than the other, if both are known. */
function gap<Move>(one: Outlook<Move>, other: Outlook<Move>): number | undefined {
  return one.length < Infinity && other.length < Infinity ? one.length - other.length : undefined;
}
