import { setTimeout as sleep } from 'node:timers/promises';
import { releaseProxy, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { ModFile } from '../../mod/run.js';
import { type RemoteCoach, WorkerCoach } from '../../puzzle/coach/worker-coach.js';
import { warn } from '../io/output.js';

const MOMENT_MS = 400;

/** Returns a coach (it finds hints and scores) that runs in worker threads, so the game never waits for a search. */
export function workerCoach(game: string, file?: ModFile): WorkerCoach {
  return new WorkerCoach(
    () => {
      // The module is loaded here, so that a game that needs no worker starts sooner.
      const { Worker } = process.getBuiltinModule('node:worker_threads');
      const worker = new Worker(new URL('./background.cjs', import.meta.url), { workerData: { game, file } });
      const remote = wrap<RemoteCoach>(nodeEndpoint(worker));
      let cause = 'it was ended';
      worker.on('error', (error: NodeJS.ErrnoException) => {
        cause = error?.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'it ran out of memory' : String(error?.message ?? error);
      });
      let isStopped = false;
      const died = new Promise<void>((resolve) => {
        worker.on('exit', () => {
          if (!isStopped) warnOfFailure(cause);
          resolve();
        });
      });
      const stop = (): void => {
        isStopped = true;
        // Release the proxy. Otherwise a call that never gets an answer would keep its caller in memory.
        remote[releaseProxy]();
        void worker.terminate();
      };
      const onFailure = (error: Error): undefined => {
        // The callers report a mod's mistake or a damaged save. An error from a thread has its name, but not its class.
        if (file || error.name === 'InputError') throw error;
        warnOfFailure(error.message);
      };
      return { remote, died, onFailure, stop };
    },
    (act) => setTimeout(act, MOMENT_MS).unref(),
  );
}

function warnOfFailure(cause: string): void {
  warn(`A search for par, a hint or the score failed: ${cause}. The game goes on.`);
}

/** Waits up to `MOMENT_MS` for an answer. Most arrive in time, and so are printed before the next command's output. */
export function briefly<T>(answer: Promise<T>): Promise<T | undefined> {
  return Promise.race([answer, sleep(MOMENT_MS, undefined, { ref: false })]);
}
