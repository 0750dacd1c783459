import { type Signal, signal } from '@preact/signals';
import { type ProxyMarked, type Remote, wrap } from 'comlink';
import type { WorkerTools } from './tools.js';

/** The worker is stopped after it has owed an answer, and said nothing, for this many seconds. */
const PATIENCE_SECONDS = 20;

const TROUBLES = {
  unloaded: 'The checker could not be loaded. Check your connection. You can go on typing.',
  silent:
    'The checker was stuck, so it was stopped. Undo your last change, and it will start again. Your work is safe.',
  broken: 'The checker broke on this code. That is a fault in Underhall. Your work is safe.',
};

interface Running {
  readonly ready: Promise<Remote<WorkerTools>>;
  /** Each function gives up one question that has no answer yet. */
  readonly waiting: Set<() => void>;
  stop(): void;
}

/** Starts the worker when it is needed, and stops it if it hangs. The next question then starts a new worker. */
export class CheckerThread {
  /** This says why the last worker was stopped, until another has started. */
  readonly trouble: Signal<string | undefined> = signal();
  #running: Running | undefined;
  #silence = 0;

  constructor(private readonly assignment: string) {}

  /** Resolves to the worker's answer, or to undefined if the worker stops first. */
  ask<Answer>(question: (tools: Remote<WorkerTools>) => Promise<Answer>): Promise<Answer | undefined> {
    this.#running ??= this.#start();
    const running = this.#running;
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(undefined);
      running.waiting.add(giveUp);
      running.ready
        .then(question)
        .then(resolve, (error) => {
          if (this.#running === running) reportError(error);
          this.#fail(running, TROUBLES.broken);
        })
        .finally(() => {
          running.waiting.delete(giveUp);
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
    this.#silence = 0;
  }

  #fail(running: Running, trouble: string): void {
    if (this.#running !== running) return;
    this.stop();
    this.trouble.value = trouble;
  }

  #start(): Running {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const open = wrap<(assignment: string, page: string) => WorkerTools & ProxyMarked>(worker);
    const waiting = new Set<() => void>();
    let isOpen = false;
    // The watchdog counts its own ticks, so the time that a laptop spends asleep does not count.
    const watchdog = setInterval(() => {
      this.#silence = isOpen && waiting.size > 0 ? this.#silence + 1 : 0;
      if (this.#silence > PATIENCE_SECONDS) this.#fail(running, TROUBLES.silent);
    }, 1000);
    const unloaded = (): void => this.#fail(running, TROUBLES.unloaded);
    worker.addEventListener('error', unloaded);
    const ready = open(this.assignment, document.baseURI);
    ready.then(() => {
      isOpen = true;
    }, unloaded);
    const stop = (): void => {
      clearInterval(watchdog);
      worker.terminate();
      for (const giveUp of waiting) giveUp();
    };
    const running: Running = { ready, waiting, stop };
    this.trouble.value = undefined;
    return running;
  }
}
