import { compileCheckOf } from '../../workshop/assignment.js';
import type { CheckResult, Report } from '../../workshop/checker/report.js';
import type { Files } from '../../workshop/files.js';
import { Job } from '../io/jobs.js';
import type { JobMessage } from './job.js';

/** If there is an `error`, the hand-in has no marks, and the results stop at the check that could not be run. */
export interface Outcome extends Report {
  readonly error?: string;
}

export const refusal = (error: string): Outcome => ({ results: [], advice: [], error });

/** Checks one hand-in after another in a job. If a hand-in ruins the job, the next hand-in gets a new one. */
export class Examiner {
  #job: Job<Files, JobMessage> | undefined;

  constructor(private readonly assignmentName: string) {}

  async check(files: Files): Promise<Outcome> {
    this.#job ??= new Job('./checking.cjs', this.assignmentName);
    const job = this.#job;
    job.send(files);
    const results: CheckResult[] = [];
    let running: Pick<CheckResult, 'check' | 'file'> | undefined;
    for (;;) {
      const message = await job.next();
      if (!message) {
        await this.close();
        return refusal("The checker's process was ended, perhaps because the computer ran out of memory. Try again.");
      }
      if ('started' in message) running = message.started;
      else if ('result' in message) results.push(message.result);
      else if ('report' in message) return message.report;
      else {
        await this.close();
        if (!running) return refusal(`The checker ${message.failure} before its first check.`);
        const error = describeFailure(running, message.failure);
        return { results: [...results, { ...running, status: 'failed', message: error }], advice: [], error };
      }
    }
  }

  async close(): Promise<void> {
    const job = this.#job;
    this.#job = undefined;
    await job?.close();
  }
}

function describeFailure({ check, file }: Pick<CheckResult, 'check' | 'file'>, failure: string): string {
  return check === compileCheckOf(file)
    ? `TypeScript ${failure} while it read ${file}, so checking stopped. Look for a type that is built from itself, or for very deep brackets.`
    : `The check "${check}" of ${file} ${failure}, so checking stopped. Look for one call that works through a huge array, string or number.`;
}
