import { type WorkerHandle, WorkerRunner } from '../../core/worker-runner.js';
import type { Adviser } from './coach.js';
import type { Hint } from './hinter.js';
import type { Par, Review } from './review.js';

/** A coach on the far side of a worker. */
export interface RemoteCoach {
  par(save: string): Promise<Par>;
  hint(save: string): Promise<Hint>;
  review(save: string): Promise<Review>;
}

/** Gives each kind of question its own worker, so that a hint never queues behind a long review. */
export class RemoteAdviser implements Adviser {
  readonly pars: WorkerRunner<RemoteCoach>;
  readonly hints: WorkerRunner<RemoteCoach>;
  readonly reviews: WorkerRunner<RemoteCoach>;

  constructor(startWorker: () => WorkerHandle<RemoteCoach>) {
    this.pars = new WorkerRunner(startWorker);
    this.hints = new WorkerRunner(startWorker);
    this.reviews = new WorkerRunner(startWorker);
  }

  par(save: string): Promise<Par | undefined> {
    return this.pars.run((coach) => coach.par(save));
  }

  hint(save: string): Promise<Hint | undefined> {
    return this.hints.run((coach) => coach.hint(save));
  }

  review(save: string): Promise<Review | undefined> {
    return this.reviews.run((coach) => coach.review(save));
  }

  /** Lets a review run to its end first, since the stars of a win depend on it. */
  async retire(): Promise<void> {
    this.pars.dismiss();
    this.hints.dismiss();
    await this.reviews.finished();
    this.dismiss();
  }

  dismiss(): void {
    for (const runner of [this.pars, this.hints, this.reviews]) runner.dismiss();
  }
}
