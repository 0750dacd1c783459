import { type Signal, signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Jobs } from './worker.js';

/** A worker is stopped after it has owed an answer, and said nothing, for `patience` seconds. */
const JOBS = {
  check: {
    patience: 20,
    unloaded: 'The checker could not be loaded. Check your connection. You can go on typing.',
    silent:
      'The checker was stuck, so it was stopped. Undo your last change, and it will start again. Your work is safe.',
    broken: 'The checker broke on this code. That is a fault in Underhall. Your work is safe.',
  },
  play: {
    patience: 6,
    unloaded: 'The game could not be loaded. Check your connection.',
    silent: 'Your code did not answer, so it was stopped. Look for a call on a huge list. The game is as it was.',
    broken: 'The game broke on this code. That is a fault in Underhall. Your work is safe.',
  },
};

/** A new worker must fetch and compile code before its first answer, which takes a slow computer many seconds. */
const FIRST_PATIENCE = 20;

interface Running<Tools> {
  readonly ready: Promise<Remote<Tools>>;
  /** Each function gives up one question that has no answer yet. */
  readonly waiting: Set<() => void>;
  hasAnswered: boolean;
  /** This counts the seconds since the worker's last message, but only while the page waits for an answer. */
  silence: number;
  stop(): void;
}

/** Starts the worker when it is needed, and stops it if it hangs. The next question then starts a new worker. */
export class WorkerThread<Job extends keyof Jobs = 'check'> {
  /** This says why the last worker was stopped, until another has started. */
  readonly trouble: Signal<string | undefined> = signal();
  #running: Running<Jobs[Job]> | undefined;

  constructor(
    private readonly assignment: string,
    private readonly job: Job,
  ) {}

  /** Resolves to the worker's answer, or to undefined if the worker stops first. */
  ask<Answer>(question: (tools: Remote<Jobs[Job]>) => Promise<Answer>): Promise<Answer | undefined> {
    this.#running ??= this.#start();
    const running = this.#running;
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(undefined);
      running.waiting.add(giveUp);
      running.ready
        .then(question)
        .then(resolve, (error) => {
          if (this.#running === running) reportError(error);
          this.#fail(running, JOBS[this.job].broken);
        })
        .finally(() => {
          running.waiting.delete(giveUp);
          running.hasAnswered = true;
          this.heard();
        });
    });
  }

  stop(): void {
    this.#running?.stop();
    this.#running = undefined;
  }

  /** Tells the watchdog that the worker is alive. A long run of checks calls this after each check. */
  heard(): void {
    if (this.#running) this.#running.silence = 0;
  }

  #fail(running: Running<Jobs[Job]>, trouble: string): void {
    if (this.#running !== running) return;
    this.stop();
    this.trouble.value = trouble;
  }

  #start(): Running<Jobs[Job]> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const open = wrap<(assignment: string, page: string, job: string) => unknown>(worker);
    const waiting = new Set<() => void>();
    let isOpen = false;
    // The watchdog counts its own ticks, so the time that a laptop spends asleep does not count.
    const watchdog = setInterval(() => {
      running.silence = isOpen && waiting.size > 0 ? running.silence + 1 : 0;
      const { patience, silent } = JOBS[this.job];
      if (running.silence > (running.hasAnswered ? patience : FIRST_PATIENCE)) this.#fail(running, silent);
    }, 1000);
    const unloaded = (): void => this.#fail(running, JOBS[this.job].unloaded);
    worker.addEventListener('error', unloaded);
    const ready = open(this.assignment, document.baseURI, this.job) as Promise<Remote<Jobs[Job]>>;
    ready.then(() => {
      isOpen = true;
    }, unloaded);
    const stop = (): void => {
      clearInterval(watchdog);
      worker.terminate();
      for (const giveUp of waiting) giveUp();
    };
    const running: Running<Jobs[Job]> = { ready, waiting, hasAnswered: false, silence: 0, stop };
    this.trouble.value = undefined;
    return running;
  }
}
