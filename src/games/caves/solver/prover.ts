import { ADVENTURER, type Cavern, FILLER, HELPERS, MEMBERS, type Member, MINER, type Step } from './cavern.js';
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

/** Pairs first: they have far fewer positions, and what two can't do, three can't. */
const CASTS: readonly (readonly Member[])[] = [HELPERS, [MINER, ADVENTURER], [FILLER, ADVENTURER], MEMBERS];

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
    const finding = outline.dearest(outline.doubts()) ?? this.#rehearse();
    if (finding === 'none') return undefined;
    if (typeof finding === 'number') {
      this.#branches.push({ decisions, require: finding }, { decisions, forbid: finding });
      return undefined;
    }
    // The outline is not finished with: even if it gave a plan, it may hold a shorter one.
    this.#branches.push({ decisions });
    return finding === 'interrupted' ? undefined : finding;
  }

  /** A real plan of the outline, or an obstacle that has to be decided first. */
  #rehearse(): Step[] | number | 'none' | 'interrupted' {
    const outline = this.#outline;
    if (outline.isDeadlocked()) return 'none';
    let plan: Step[] = [];
    for (const cast of CASTS) {
      const result = rehearse(outline, this.#limit, { cast, strict: false });
      if (typeof result === 'string') return result;
      plan = result;
      const doubt = outline.dearest(outline.trespasses(plan));
      if (doubt !== undefined) return doubt;
    }
    // Trespasses are left only when the tours are too full to take them in.
    return outline.trespasses(plan).length === 0
      ? plan
      : rehearse(outline, this.#limit, { cast: MEMBERS, strict: true });
  }
}
