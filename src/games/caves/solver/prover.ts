import type { Cavern, Step } from './cavern.js';
import { Outline } from './outline.js';
import { rehearse } from './rehearsal.js';

/** An outline still to be searched: the first `decisions` of the current one, and perhaps one more. */
interface Branch {
  readonly decisions: number;
  readonly require?: number;
  readonly forbid?: number;
}

/** How much each round raises the limit. */
const RAISE = 2;

/** Raises the lower bound round by round, by searching every plan within a limit. It can be stopped and resumed. */
export class Prover {
  /** No plan is shorter than this. */
  lowerBound: number;
  readonly #outline: Outline;
  readonly #branches: Branch[] = [];
  #limit = 0;

  constructor(cavern: Cavern, lowerBound: number) {
    this.#outline = new Outline(cavern);
    this.lowerBound = lowerBound;
  }

  /** Works until the meter's turn is over or the bound meets the best plan, which it returns. */
  advance(plan: readonly Step[] | undefined): readonly Step[] | undefined {
    let best = plan;
    const toBeat = (): number => best?.length ?? Number.POSITIVE_INFINITY;
    while (this.lowerBound < toBeat() && !this.#outline.cavern.meter.turnOver()) {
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
    const outline = this.#outline;
    outline.rewind(branch.decisions);
    if (branch.require !== undefined) outline.require(branch.require);
    if (branch.forbid !== undefined) outline.forbid(branch.forbid);
    if (!outline.tighten(this.#limit)) return undefined;

    const decisions = outline.decided.length;
    const doubt = outline.doubt();
    if (doubt !== undefined) {
      this.#branches.push({ decisions, require: doubt }, { decisions, forbid: doubt });
      return undefined;
    }
    const plan = rehearse(outline, this.#limit);
    if (plan === 'none') return undefined;
    // The outline is not finished with: even if it gave a plan, it may hold a shorter one.
    this.#branches.push({ decisions });
    return plan === 'interrupted' ? undefined : plan;
  }
}
