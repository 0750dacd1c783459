import { breathe, unicode } from './output.js';

/** A job that ends sooner shows no bar, which would only flicker. */
const QUIET_MS = 500;
const PAUSE_MS = 50;
const WIDTH = 20;

/** Runs a job that yields the share it has done. A long one gets a bar on standard error, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  job: Generator<number, T> | AsyncGenerator<number, T>,
): Promise<T> {
  const { stderr, env } = process;
  const watched = Boolean(stderr.isTTY) && env.TERM !== 'dumb';
  const began = performance.now();
  let paused = began;
  let shown = '';
  try {
    for (;;) {
      const step = await job.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (now - paused < PAUSE_MS) continue;
      paused = now;
      if (watched && now - began >= QUIET_MS) {
        // A line that wrapped could not be drawn over.
        const line = `${label} ${bar(step.value)}`.slice(0, (stderr.columns || 80) - 1);
        if (line !== shown) stderr.write(`\r${line}`);
        shown = line;
      }
      await breathe();
    }
  } finally {
    if (shown) stderr.write(`\r${' '.repeat(shown.length)}\r`);
  }
}

function bar(share: number): string {
  const [full, empty] = unicode ? ['█', '░'] : ['#', '-'];
  return `${full.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, empty)} ${Math.floor(share * 100)}%`;
}
