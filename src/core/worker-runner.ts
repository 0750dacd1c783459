export interface WorkerHandle<Remote> {
  readonly remote: Remote;
  /** Resolves if the worker thread dies. The running job is then cancelled, and the next job gets a new thread. */
  readonly died?: Promise<void>;
  /** Receives the error of a job that failed. Unless it throws the error again, the job counts as cancelled. */
  readonly onFailure?: (error: Error) => undefined;
  stop(): void;
}

/**
 * Runs one job at a time on a worker thread, which starts when it is first needed. A running job can't be interrupted,
 * so cancelling a job stops the whole thread.
 */
export class WorkerRunner<Remote> {
  readonly #startWorker: () => WorkerHandle<Remote>;
  #worker: WorkerHandle<Remote> | undefined;
  /** Calling this makes the running job's promise resolve to `undefined`. It exists only while a job runs. */
  #abandon: (() => void) | undefined;
  #isPreparing = false;
  #waiting: ((remote: Remote) => Promise<void>) | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => WorkerHandle<Remote>) {
    this.#startWorker = startWorker;
  }

  /** Cancels any running job, and starts `job`. Resolves to the result, or to `undefined` if `job` is cancelled. */
  run<T>(job: (remote: Remote) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    this.#waiting = undefined;
    const { remote, onFailure } = this.#liveWorker();
    const answer = new Promise<T | undefined>((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.#abandon = abandon;
      job(remote)
        .catch(onFailure)
        .finally(() => {
          if (this.#abandon === abandon) this.#abandon = undefined;
        })
        .then(resolve, reject);
    });
    this.#latest = answer;
    return answer;
  }

  /**
   * Runs a job that only prepares results for a later `run`. If several such jobs are waiting, only the newest runs.
   * Errors are ignored, because the later `run` will get the same error and report it.
   */
  runWhenIdle(job: (remote: Remote) => Promise<void>): void {
    this.#waiting = this.#isPreparing ? job : undefined;
    if (this.#isPreparing || this.#abandon) return;
    const worker = this.#liveWorker();
    this.#isPreparing = true;
    void Promise.allSettled([job(worker.remote)]).then(() => {
      if (this.#worker !== worker) return;
      this.#isPreparing = false;
      if (this.#waiting) this.runWhenIdle(this.#waiting);
    });
  }

  /** Resolves when the running job is over, however it ends. */
  async finished(): Promise<void> {
    await Promise.allSettled([this.#latest]);
  }

  /** Cancels the running job by stopping its thread. An idle thread is kept, with the results that it has cached. */
  cancel(): void {
    if (this.#abandon) this.stop();
  }

  stop(): void {
    this.#worker?.stop();
    this.#abandon?.();
    this.#worker = this.#abandon = this.#waiting = undefined;
    this.#isPreparing = false;
  }

  #liveWorker(): WorkerHandle<Remote> {
    if (this.#worker) return this.#worker;
    const worker = this.#startWorker();
    this.#worker = worker;
    void worker.died?.then(() => this.#worker === worker && this.stop());
    return worker;
  }
}
