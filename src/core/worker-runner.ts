/** A worker, and the way to stop it. */
export interface WorkerHandle<Remote> {
  readonly remote: Remote;
  stop(): void;
}

/**
 * Runs one job at a time on a worker that is started when first needed. A search can't be interrupted from outside,
 * so cancelling one stops its worker.
 */
export class WorkerRunner<Remote> {
  readonly #startWorker: () => WorkerHandle<Remote>;
  #worker: WorkerHandle<Remote> | undefined;
  #abandon: (() => void) | undefined;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => WorkerHandle<Remote>) {
    this.#startWorker = startWorker;
  }

  /** Cancels the running job, if any. Resolves to `undefined` if this one is cancelled in its turn. */
  run<T>(job: (remote: Remote) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    this.#worker ??= this.#startWorker();
    const { remote } = this.#worker;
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

  /** Resolves when the running job is over, however it ends. */
  async finished(): Promise<void> {
    await Promise.allSettled([this.#latest]);
  }

  /** An idle worker is kept, with whatever it remembers. */
  cancel(): void {
    if (this.#abandon) this.stop();
  }

  stop(): void {
    this.#worker?.stop();
    this.#abandon?.();
    this.#worker = this.#abandon = undefined;
  }
}
