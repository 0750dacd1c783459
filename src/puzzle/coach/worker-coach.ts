import { type WorkerHandle, WorkerRunner } from '../../core/worker-runner.js';
import type { Solution } from '../solver.js';
import type { AnyCoach, Coach, Hint } from './coach.js';
import type { Review } from './review.js';

/** This is how a `Coach` inside a worker looks from outside: each method returns a promise. */
export type RemoteCoach = { [Name in keyof Coach]: (save: string) => Promise<ReturnType<Coach[Name]>> };

type Question = 'solve' | 'hint' | 'review';

/** A worker coach gives each kind of question a worker of its own, so that a hint never waits for a long review. */
export class WorkerCoach implements AnyCoach {
  readonly #runners: Readonly<Record<Question, WorkerRunner<RemoteCoach>>>;

  readonly #later: (act: () => void) => void;
  /** While the review's worker has moves to catch up with, this function returns the latest save. */
  #unreviewed: (() => string) | undefined;

  /** `later` waits a moment, so that the review does not slow down a move that is being drawn. */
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
    this.#unreviewed = undefined;
    return this.#runners.review.run((coach) => coach.review(save));
  }

  follow(save: () => string): void {
    const isWaiting = this.#unreviewed !== undefined;
    this.#unreviewed = save;
    if (isWaiting) return;
    this.#later(() => {
      const latest = this.#unreviewed;
      this.#unreviewed = undefined;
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
    this.#unreviewed = undefined;
    for (const runner of Object.values(this.#runners)) runner.stop();
  }
}
