import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Analyst } from '../analyst.js';
import type { Puzzle } from '../definition.js';
import { FULL_BUDGET } from './hinter.js';
import type { Scene, Turn } from './history.js';

export const THROWN_AWAY = 5;
const LEAST_BUDGET = FULL_BUDGET / 200;

/** The shortest safe win known from a position. Its length is infinite if there is none. */
interface Outlook<Move> {
  length: number;
  plan: readonly Move[];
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
  /** Whether every position so far was solved to a proof. */
  proven = true;
  readonly #analyst: Analyst<G>;
  readonly #outlooks = new Map<string, Outlook<MoveOf<G>>>();
  #steps = FULL_BUDGET;

  constructor(analyst: Analyst<G>) {
    this.#analyst = analyst;
  }

  judge(scenes: Iterable<Scene<G>>): Verdict<G>[] {
    const moves = Array.from(scenes, (scene) => this.#appraise(scene));
    for (const move of moves.toReversed()) adoptIfShorter(move);
    return moves.map(verdictOf);
  }

  #appraise(scene: Scene<G>): Appraisal<G> {
    const { turn } = scene;
    const before = this.#outlook(scene.before);
    // A surprise is not the player's doing: he is judged on the move that he thought he was making.
    const intended = turn.surprise ? this.#foresee(scene.before, turn.move) : scene.after;
    const rest = before.plan[0] === turn.move ? before.plan.slice(1) : undefined;
    return { turn, before, foreseen: this.#outlook(intended, rest), after: this.#outlook(scene.after) };
  }

  #foresee(view: ViewOf<G>, move: MoveOf<G>): ViewOf<G> {
    const game = this.#analyst.imagine(view);
    game.play(move);
    return game.observe() as ViewOf<G>;
  }

  /** `known` is the rest of a plan that the player is following, which saves a search. */
  #outlook(view: ViewOf<G>, known?: readonly MoveOf<G>[]): Outlook<MoveOf<G>> {
    if (view.status !== 'playing') return { length: view.status === 'won' ? 0 : Infinity, plan: [] };
    const key = this.#analyst.keyOf(view);
    let outlook = this.#outlooks.get(key);
    if (!outlook) {
      const plan = known ?? this.#search(view);
      outlook = { length: plan?.length ?? Infinity, plan: plan ?? [] };
      this.#outlooks.set(key, outlook);
    }
    return outlook;
  }

  #search(view: ViewOf<G>): readonly MoveOf<G>[] | undefined {
    const { status, plan } = this.#analyst.solve(view, { steps: this.#steps });
    if (status === 'best-known' || status === 'unknown') {
      this.proven = false;
      // The next position will be as hard as this one, and there may be hundreds of them.
      this.#steps = Math.max(LEAST_BUDGET, this.#steps / 4);
    }
    return plan;
  }
}

/** On a board too hard to prove, the player's own moves may beat the solver's plan. They then become the plan. */
function adoptIfShorter<G extends Puzzle>({ turn, before, foreseen }: Appraisal<G>): void {
  const knowinglyUnsafe = turn.unsafe && !turn.surprise;
  if (knowinglyUnsafe || foreseen.length + 1 >= before.length) return;
  before.length = foreseen.length + 1;
  before.plan = [turn.move, ...foreseen.plan];
}

function verdictOf<G extends Puzzle>({ turn, before, foreseen, after }: Appraisal<G>): Verdict<G> {
  const threwAway = foreseen.length === Infinity && before.length < Infinity;
  const cost = threwAway ? THROWN_AWAY : Math.max(0, difference(foreseen.length + 1, before.length));
  // Any safe move can be walked back, so it wastes two at most, whatever an unproven plan suggests.
  const wasted = turn.hinted ? 0 : Math.min(cost, turn.unsafe ? Infinity : 2);
  return { turn, wasted, threwAway, luck: difference(after.length, foreseen.length), better: before.plan };
}

/** Two positions with no win, and so of infinite length, are as good as each other. */
function difference(length: number, other: number): number {
  return length === other ? 0 : length - other;
}
