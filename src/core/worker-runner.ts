export interface WorkerHandle<Remote> {
  readonly remote: Remote;
  /** Resolves if the worker dies. Its job then counts as cancelled, and the next job gets a new worker. */
  readonly died?: Promise<void>;
  stop(): void;
}

/**
 * Runs one job at a time on a worker that is started when first needed. A search can't be interrupted from outside,
 * so cancelling one stops its worker.
 */
export class WorkerRunner<Remote> {
  readonly #startWorker: () => WorkerHandle<Remote>;
  #worker: WorkerHandle<Remote> | undefined;
  /** While a job runs, this function resolves its promise to `undefined`. */
  #abandon: (() => void) | undefined;
  #isPreparing = false;
  #waiting: ((remote: Remote) => Promise<void>) | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => WorkerHandle<Remote>) {
    this.#startWorker = startWorker;
  }

  /** Cancels the running job, if any. Resolves to `undefined` if the new job is later cancelled too. */
  run<T>(job: (remote: Remote) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    this.#waiting = undefined;
    const { remote } = this.#liveWorker();
    const answer = new Promise<T | undefined>((resolve, reject) => {
      const abandon = (): void => resolve(undefined);
      this.#abandon = abandon;
      job(remote)
        .finally(() => {
          if (this.#abandon === abandon) this.#abandon = undefined;
        })
        .then(resolve, reject);
    });
    this.#latest = answer;
    return answer;
  }

  /**
   * Runs a job that only does work ahead for a later `run`. If several such jobs are waiting, only the newest is run.
   * Its errors are ignored, because the later job will meet the same error and report it.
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

  /** Stops the running job. If no job is running, the worker is kept, and so are the results that it has cached. */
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
