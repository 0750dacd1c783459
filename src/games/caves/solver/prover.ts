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
const RAISE = 2;

/** Pairs first: they have far fewer positions, and if a pair alone has no plan, the whole team has none. */
const GROUPS: readonly (readonly Member[])[] = [HELPERS, [MINER, ADVENTURER], [FILLER, ADVENTURER], MEMBERS];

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

    const decisions = relaxation.decided.length;
    const finding = relaxation.chooseBranch(relaxation.candidates()) ?? this.#findPlan();
    if (finding === 'none') return undefined;
    if (typeof finding === 'number') {
      this.#branches.push({ decisions, require: finding }, { decisions, forbid: finding });
      return undefined;
    }
    // The relaxation is not finished with: even if it gave a plan, it may hold a shorter one.
    this.#branches.push({ decisions });
    return finding === 'interrupted' ? undefined : finding;
  }

  /** A real plan of the relaxation, or an obstacle that has to be decided first. */
  #findPlan(): Step[] | number | 'none' | 'interrupted' {
    const relaxation = this.#relaxation;
    if (relaxation.isDeadlocked()) return 'none';
    let plan: Step[] = [];
    for (const group of GROUPS) {
      const result = searchMoves(relaxation, this.#limit, { group, strict: false });
      if (typeof result === 'string') return result;
      plan = result;
      const candidate = relaxation.chooseBranch(relaxation.violations(plan));
      if (candidate !== undefined) return candidate;
    }
    // Violations are left only when the tours are too full to take them in.
    return relaxation.violations(plan).length === 0
      ? plan
      : searchMoves(relaxation, this.#limit, { group: MEMBERS, strict: true });
  }
}
