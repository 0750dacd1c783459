import type { Budget } from '../../../puzzle/solver.js';

const STEPS_BETWEEN_POLLS = 5000;

/** Counts work against a budget, so that every search stops the same way. */
export class Meter {
  #spent = 0;
  #nextPoll = 0;
  #expired = false;
  #turnEnds = Number.POSITIVE_INFINITY;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  spend(steps: number): void {
    this.#spent += steps;
  }

  /** To be called once, when the search is over. */
  report(): void {
    this.#budget.onSpent?.(this.#spent);
  }

  /** Gives the next search a share of the budget. */
  startTurn(steps: number): void {
    this.#turnEnds = this.#spent + steps;
  }

  turnOver(): boolean {
    return this.#spent >= this.#turnEnds || this.exhausted();
  }

  exhausted(): boolean {
    if (!this.#expired && this.#spent >= this.#nextPoll) {
      this.#nextPoll = this.#spent + STEPS_BETWEEN_POLLS;
      this.#expired = this.#budget.expired?.() ?? false;
    }
    return this.#expired || this.#spent >= (this.#budget.steps ?? Number.POSITIVE_INFINITY);
  }
}
