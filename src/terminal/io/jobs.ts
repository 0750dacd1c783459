import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 100;

/** A job is a child process that does part of a long command's work. Its script must exit when it is disconnected. */
export class Job<Request extends Serializable, Reply> {
  readonly #child: ChildProcess;
  readonly #messages: AsyncIterator<Reply[]>;
  readonly #exit: Promise<unknown>;

  /** `script` is the name of one of the command's own bundles. */
  constructor(script: string, ...args: string[]) {
    // The job's standard error is ignored, because Node writes pages there when it runs out of memory.
    this.#child = fork(new URL(script, import.meta.url), args, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    this.#messages = on(this.#child, 'message', { close: ['close'] });
    this.#exit = Promise.allSettled([once(this.#child, 'exit')]);
  }

  /** A failure to send is ignored. It means that the job has ended, which `next` reports. */
  send(request: Request): void {
    this.#child.send(request, () => undefined);
  }

  /** Waits for the job's next message. Returns undefined if the job has ended. */
  async next(): Promise<Reply | undefined> {
    return (await this.#messages.next()).value?.[0];
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exit;
  }
}

/** Runs `work` with all the jobs at once, and then closes them. It yields `progress` often. `stop` ends it early. */
export async function* runJobs<Worker extends { close(): Promise<void> }>(
  jobs: readonly Worker[],
  work: (job: Worker) => Promise<void>,
  progress: () => number,
  stop?: AbortSignal,
): AsyncGenerator<number, void> {
  try {
    const finished = Promise.all(jobs.map(work)).then(() => true);
    while (!stop?.aborted && !(await Promise.race([finished, sleep(TICK_MS, false, { ref: false })]))) yield progress();
  } finally {
    await Promise.all(jobs.map((job) => job.close()));
  }
}
