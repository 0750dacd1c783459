import { type Remote, releaseProxy, wrap } from 'comlink';
import type { WorkerHandle } from '../../core/worker-runner.js';
import { webMod } from '../ui/mod.js';
import { notify } from '../ui/notices.js';
import type { WorkerServices } from './worker.js';

/** Starts a worker thread for one game's slow calculations, such as hints, so that the page never freezes. */
export function startWorker<Name extends keyof WorkerServices>(
  game: Name,
  withMod = true,
): WorkerHandle<Remote<WorkerServices[Name]>> {
  const name = withMod && webMod.value?.games.includes(game) ? `${game} ${webMod.value.address}` : game;
  const worker = new Worker(new URL('./worker.ts', import.meta.url), /* @vite-ignore */ { type: 'module', name });
  const died = new Promise<void>((resolve) => {
    worker.addEventListener('error', () => {
      notify('Hints, scores and odds could not be loaded. Reload the page to try again.');
      resolve();
    });
  });
  const remote = wrap<WorkerServices[Name]>(worker);
  const stop = (): void => {
    // Release the proxy. Otherwise a call that never gets an answer would keep its caller, a whole page, in memory.
    remote[releaseProxy]();
    worker.terminate();
  };
  return { remote, died, stop };
}
