import { type Branching, chooseBranch, crossings } from './branching.js';
import {
  ADVENTURER,
  FILLER,
  HELPERS,
  MEMBERS,
  type Member,
  MINER,
  type PackedBoard,
  type Step,
} from './packed-board.js';
import { Relaxation } from './relaxation.js';
import { searchMoves } from './search-moves.js';

/** A relaxation still to be searched: the first `decisions` of the current one, and perhaps one more. */
interface Branch {
  readonly decisions: number;
  readonly require?: number;
  readonly forbid?: number;
}

/** How much each round raises the limit. */
const RAISE = 4;
/** A round whose limit comes this near the best plan goes all the way, since the last round costs most. */
const NEAR = 6;

/** Pairs first: they have far fewer positions, and if a pair alone has no plan, the whole team has none. */
const PAIRS: readonly (readonly Member[])[] = [HELPERS, [MINER, ADVENTURER], [FILLER, ADVENTURER]];

/**
 * Branch and bound with iterative deepening. Each round searches every plan within a limit, by requiring or forbidding
 * one obstacle at a time, and so raises the lower bound. It can be stopped and resumed.
 */
export class Prover {
  /** No plan is shorter than this. */
  lowerBound: number;
  readonly #relaxation: Relaxation;
  readonly #branches: Branch[] = [];
  #limit = 0;

  constructor(board: PackedBoard, lowerBound: number) {
    this.#relaxation = new Relaxation(board);
    this.lowerBound = lowerBound;
  }

  /** Works until the meter's turn is over or the bound meets the best plan, which it returns. */
  advance(plan: readonly Step[] | undefined): readonly Step[] | undefined {
    let best = plan;
    const toBeat = (): number => best?.length ?? Number.POSITIVE_INFINITY;
    while (this.lowerBound < toBeat() && !this.#relaxation.board.meter.turnOver()) {
      if (this.#branches.length === 0) {
        this.#limit = this.lowerBound + RAISE - 1;
        if (toBeat() - this.#limit <= NEAR) this.#limit = toBeat() - 1;
        this.#branches.push({ decisions: 0 });
      }
      this.#limit = Math.min(this.#limit, toBeat() - 1);
      best = this.#search(this.#branches.pop() as Branch) ?? best;
      if (this.#branches.length === 0) this.lowerBound = this.#limit + 1;
    }
    return best;
  }

  #search(branch: Branch): Step[] | undefined {
    const relaxation = this.#relaxation;
    relaxation.rewind(branch.decisions);
    if (branch.require !== undefined) relaxation.require(branch.require);
    if (branch.forbid !== undefined) relaxation.forbid(branch.forbid);
    if (!relaxation.tighten(this.#limit)) return undefined;

    const { decisions } = relaxation;
    const spare = this.#limit - relaxation.bound;
    const crossing = chooseBranch(relaxation, crossings(relaxation), spare);
    // Obstacles that cost nothing to require are many, so the moves are searched first, which may drop them all at once.
    const pays = crossing && (crossing.ifRequired > 0 || crossing.ifForbidden > spare);
    const finding = pays ? crossing : this.#findPlan(spare);
    if (finding === 'none') return undefined;
    if (finding !== 'interrupted' && 'cave' in finding) {
      this.#branches.push({ decisions, require: finding.cave });
      if (finding.ifForbidden <= spare) this.#branches.push({ decisions, forbid: finding.cave });
      return undefined;
    }
    // The relaxation is not finished with: even if it gave a plan, it may hold a shorter one.
    this.#branches.push({ decisions });
    return finding === 'interrupted' ? undefined : finding;
  }

  /** A real plan of the relaxation, or an obstacle that has to be decided first. */
  #findPlan(spare: number): Step[] | Branching | 'none' | 'interrupted' {
    const relaxation = this.#relaxation;
    if (relaxation.isDeadlocked()) return 'none';
    const violations: number[] = [];
    for (const group of PAIRS) {
      const result = searchMoves(relaxation, spare, { group, strict: false });
      if (typeof result === 'string') return result;
      violations.push(...relaxation.violations(result));
    }
    const plan =
      chooseBranch(relaxation, violations, spare) ?? searchMoves(relaxation, spare, { group: MEMBERS, strict: false });
    const left = Array.isArray(plan) ? relaxation.violations(plan) : [];
    if (left.length === 0) return plan;
    // If there is no branch, the tours are too full to take in more.
    return chooseBranch(relaxation, left, spare) ?? searchMoves(relaxation, spare, { group: MEMBERS, strict: true });
  }
}
