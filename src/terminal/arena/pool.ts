import { InputError } from '../../core/errors.js';
import { Job, runJobs } from '../io/jobs.js';
import type { Batch, GameResult, JobMessage } from './protocol.js';

const STOPPED = "One of the arena's own processes has ended, so the run is stopped.";

export interface Task {
  /** Makes a batch of games when a child process is free. Making every batch in advance could fill the memory. */
  batch(): Promise<Batch>;
  record(result: GameResult, index: number): void;
}

/** Runs the tasks in `jobs` child processes, and yields the fraction of `games` played so far. `stop` ends the run early. */
export function runTasks(
  tasks: readonly Task[],
  jobs: number,
  games: number,
  stop: AbortSignal,
): AsyncGenerator<number, void> {
  const waiting = [...tasks];
  let played = 0;

  async function work(job: Job<Batch, JobMessage>): Promise<void> {
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      const batch = await task.batch();
      job.send(batch);
      for (const index of batch.games.keys()) {
        const result = await job.next();
        if (stop.aborted) return;
        if (!result) throw new InputError(STOPPED);
        if ('failure' in result) throw new InputError([result.failure, STOPPED]);
        task.record(result, index);
        played++;
      }
    }
  }

  const start = (): Job<Batch, JobMessage> => new Job('./background.cjs');
  return runJobs(Array.from({ length: Math.min(jobs, tasks.length) }, start), work, () => played / games, stop);
}
