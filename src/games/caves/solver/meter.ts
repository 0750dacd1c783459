import type { Budget } from '../../../puzzle/solver.js';

const STEPS_BETWEEN_POLLS = 5000;

/** A meter counts the steps of work that a search has done, and tells the search when its budget is used up. */
export class Meter {
  spent = 0;
  #nextPoll = 0;
  #expired = false;
  #turnEnds = Infinity;
  #limit: number;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#limit = budget.steps ?? Infinity;
  }

  /** Call this when a plan is known. From then on, the budget ends after its `enough` steps. */
  notePlan(): void {
    this.#limit = Math.min(this.#limit, this.#budget.enough ?? Infinity);
  }

  spend(steps: number): void {
    this.spent += steps;
  }

  /** Several searches take turns to run. This starts a turn that lasts `steps` steps. */
  startTurn(steps: number): void {
    this.#turnEnds = this.spent + steps;
  }

  /** Counts the steps that are left in this turn. */
  get left(): number {
    return Math.max(0, Math.min(this.#turnEnds, this.#limit) - this.spent);
  }

  turnOver(): boolean {
    return this.spent >= this.#turnEnds || this.exhausted();
  }

  exhausted(): boolean {
    if (!this.#expired && this.spent >= this.#nextPoll) {
      this.#nextPoll = this.spent + STEPS_BETWEEN_POLLS;
      this.#expired = this.#budget.expired?.() ?? false;
    }
    return this.#expired || this.spent >= this.#limit;
  }
}
