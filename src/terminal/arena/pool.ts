import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../core/errors.js';
import type { Batch, GameResult } from './protocol.js';

const TICK_MS = 100;

export interface Task {
  /** Makes a batch of games when a child process is free. Making every batch in advance could fill the memory. */
  batch(): Promise<Batch>;
  record(result: GameResult, index: number): void;
}

/** Runs the tasks in `jobs` child processes, and yields the fraction of `games` played so far. `stop` ends the run early. */
export async function* runTasks(
  tasks: readonly Task[],
  jobs: number,
  games: number,
  stop: AbortSignal,
): AsyncGenerator<number, void> {
  const waiting = [...tasks];
  let played = 0;

  async function work(job: ChildProcess): Promise<void> {
    const messages = on(job, 'message', { close: ['exit'] });
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      const batch = await task.batch();
      job.send(batch, () => undefined);
      for (const index of batch.games.keys()) {
        const { done, value } = await messages.next();
        if (stop.aborted) return;
        if (done) throw new InputError("One of the arena's own processes has ended, so the run is stopped.");
        task.record(value[0] as GameResult, index);
        played++;
      }
    }
  }

  const children = Array.from({ length: Math.min(jobs, tasks.length) }, () =>
    fork(new URL('./background.cjs', import.meta.url), { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] }),
  );
  const exits = Promise.allSettled(children.map((job) => once(job, 'exit')));
  try {
    const finished = Promise.all(children.map(work)).then(() => true);
    while (!stop.aborted && !(await Promise.race([finished, sleep(TICK_MS, false, { ref: false })])))
      yield played / games;
  } finally {
    for (const job of children) if (job.connected) job.disconnect();
    await exits;
  }
}
