import type { Budget } from '../../../puzzle/solver.js';

const STEPS_BETWEEN_POLLS = 5000;

/** A meter counts the steps of work that a search has done, and tells the search when its budget is used up. */
export class Meter {
  spent = 0;
  #nextPoll = 0;
  #expired = false;
  #turnEnds = Infinity;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  spend(steps: number): void {
    this.spent += steps;
  }

  /** The prover and the improver take turns. This method gives the next turn so many steps. */
  startTurn(steps: number): void {
    this.#turnEnds = this.spent + steps;
  }

  turnOver(): boolean {
    return this.spent >= this.#turnEnds || this.exhausted();
  }

  exhausted(): boolean {
    if (!this.#expired && this.spent >= this.#nextPoll) {
      this.#nextPoll = this.spent + STEPS_BETWEEN_POLLS;
      this.#expired = this.#budget.expired?.() ?? false;
    }
    return this.#expired || this.spent >= (this.#budget.steps ?? Infinity);
  }
}
