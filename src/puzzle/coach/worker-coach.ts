import { type WorkerHandle, WorkerRunner } from '../../core/worker-runner.js';
import type { Solution } from '../solver.js';
import type { AnyCoach, Coach, Hint } from './coach.js';
import type { Review } from './review.js';

/** The methods of a `Coach` that runs in a worker thread. Each one returns a promise. */
export type RemoteCoach = { [Name in keyof Coach]: (save: string) => Promise<ReturnType<Coach[Name]>> };

type Question = 'solve' | 'hint' | 'review';

/** Runs a `Coach` in a separate worker thread for each type of question, so a hint never waits for a long review. */
export class WorkerCoach implements AnyCoach {
  readonly #runners: Readonly<Record<Question, WorkerRunner<RemoteCoach>>>;

  readonly #later: (act: () => void) => void;
  /** Returns the latest save. It is defined only while there are moves not yet sent to the review's thread. */
  #unreviewed: (() => string) | undefined;

  /** `later` runs a function after a short delay, so that the review does not slow down the drawing of a move. */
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

  /** Stops the worker threads, but first lets a review finish, because the review decides the stars of a win. */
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
