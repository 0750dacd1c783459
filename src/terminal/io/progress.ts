import type { MultiBar, SingleBar } from 'cli-progress';
import { breathe, unicode } from './output.js';

/** A job that ends sooner than this gets no progress bar, because the bar would only flicker. */
const QUIET_MS = 500;
/** The job is paused this often, so that the bar can be drawn and Ctrl-C can be noticed. */
const PAUSE_MS = 50;

/** Runs a job that yields how much of it is done, from 0 to 1. A long job gets a progress bar on standard error. */
export async function withProgress<T>(
  label: string,
  job: Generator<number, T> | AsyncGenerator<number, T>,
): Promise<T> {
  const isWatched = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const began = performance.now();
  let paused = began;
  let display: MultiBar | undefined;
  let bar: SingleBar | undefined;
  try {
    for (;;) {
      const step = await job.next();
      if (step.done) return step.value;
      if (performance.now() - paused < PAUSE_MS) continue;
      paused = performance.now();
      if (isWatched && paused - began >= QUIET_MS) display ??= await makeDisplay(label);
      bar ??= display?.create(1, 0);
      bar?.update(step.value);
      await breathe();
    }
  } finally {
    display?.stop();
  }
}

/** Makes the progress bar. It is a `MultiBar`, because a `SingleBar` moves the cursor back and would erase warnings. */
async function makeDisplay(label: string): Promise<MultiBar> {
  const { MultiBar, Presets } = (await import('cli-progress')).default;
  const options = { format: `${label} {bar} {percentage}%`, barsize: 20, linewrap: true, clearOnComplete: true };
  return new MultiBar(options, unicode ? Presets.shades_classic : { ...Presets.legacy, barCompleteChar: '#' });
}
