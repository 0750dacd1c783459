import { type WorkerHandle, WorkerRunner } from '../../core/worker-runner.js';
import type { Solution } from '../solver.js';
import type { AnyCoach } from './coach.js';
import type { Hint } from './hinter.js';
import type { Review } from './review.js';

/** A coach on the far side of a worker. */
export interface RemoteCoach {
  solve(save: string): Promise<Solution>;
  hint(save: string): Promise<Hint>;
  review(save: string): Promise<Review>;
  prepare(save: string): Promise<void>;
}

type Question = 'solve' | 'hint' | 'review';

/** Gives each kind of question its own worker, so that a hint never queues behind a long review. */
export class WorkerCoach implements AnyCoach {
  readonly #runners: Readonly<Record<Question, WorkerRunner<RemoteCoach>>>;

  readonly #later: (act: () => void) => void;
  /** Gives the save of the game that the review's worker has yet to catch up with. */
  #unjudged: (() => string) | undefined;

  /** `later` waits a moment, so that judging keeps out of the way of a move that is being drawn. */
  constructor(startWorker: () => WorkerHandle<RemoteCoach>, later: (act: () => void) => void = (act) => act()) {
    this.#later = later;
    const runner = (): WorkerRunner<RemoteCoach> => new WorkerRunner(startWorker);
    this.#runners = { solve: runner(), hint: runner(), review: runner() };
  }

  solve(save: string): Promise<Solution | undefined> {
    return this.#runners.solve.run((coach) => coach.solve(save));
  }

  hint(save: string): Promise<Hint | undefined> {
    return this.#runners.hint.run((coach) => coach.hint(save));
  }

  review(save: string): Promise<Review | undefined> {
    this.#unjudged = undefined;
    return this.#runners.review.run((coach) => coach.review(save));
  }

  follow(save: () => string): void {
    const isWaiting = this.#unjudged !== undefined;
    this.#unjudged = save;
    if (isWaiting) return;
    this.#later(() => {
      const latest = this.#unjudged;
      this.#unjudged = undefined;
      if (latest) this.#runners.review.runWhenIdle((coach) => coach.prepare(latest()));
    });
  }

  cancel(question: Question): void {
    this.#runners[question].cancel();
  }

  /** Stops the workers, but lets a review run to its end first, since the stars of a win depend on it. */
  async finish(): Promise<void> {
    this.#runners.solve.stop();
    this.#runners.hint.stop();
    await this.#runners.review.finished();
    this.stop();
  }

  stop(): void {
    this.#unjudged = undefined;
    for (const runner of Object.values(this.#runners)) runner.stop();
  }
}
