/** What a player is told before a move that needs his consent. */
export interface Question {
  /** All that the move will cost, in whole sentences. */
  readonly price: string;
  /** The move in a few words that fit on a button, such as "Take the detour". */
  readonly action: string;
}

/**
 * Holds back a move that can't be undone, or that costs more than a player would expect, until he has seen its price.
 *
 * A controller decides which moves get a question, and drops the question whenever the game changes. A front end shows
 * `question`, and calls `confirm` for an input that can't be a repeat of the one that asked. Asking twice never
 * confirms, so the guard needs no clock.
 */
export class Guard<Result> {
  #held: { readonly question: Question; readonly act: () => Result } | undefined;

  /** The question that is waiting for an answer, if there is one. */
  get question(): Question | undefined {
    return this.#held?.question;
  }

  /** Acts at once if there is no question. Otherwise it holds the act, in place of any earlier one. */
  request(question: Question | undefined, act: () => Result): Result | undefined {
    this.#held = question && { question, act };
    return question ? undefined : act();
  }

  /** Carries out the act that is held, once. */
  confirm(): Result | undefined {
    const held = this.#held;
    this.drop();
    return held?.act();
  }

  drop(): void {
    this.#held = undefined;
  }
}
