// The checker runs in a process of its own, called a job. The sandbox stops nearly all endless code by itself, but it
// can't stop one very long built-in call, and nothing can stop TypeScript. So the job has two threads. The worker thread
// checks hand-ins, and keeps moving a deadline forward. The main thread gives up when the deadline has passed.

import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { expected } from '../../core/errors.js';
import { ASSIGNMENTS } from '../../workshop/assignments/list.generated.js';
import { checkHandIn, type EarlierRuns } from '../../workshop/checker/checker.js';
import type { CheckResult, Inspector, Report } from '../../workshop/checker/report.js';
import type { Files } from '../../workshop/files.js';
import { loadInspector, loadMachine, workingTime } from './tools.js';

/** A job is sent `Files`. It tells of each check as it goes, and ends with a report or with the cause of a failure. */
export type JobMessage =
  | { readonly started: Pick<CheckResult, 'check' | 'file'> }
  | { readonly result: CheckResult }
  | { readonly report: Report }
  | { readonly failure: string };

/** These are milliseconds of work, not of waiting, so a busy computer fails nobody. */
const ALLOWED_MS = { sandbox: 3500, typeScript: 15_000 };
const WATCH_EVERY_MS = 100;
/** An earlier run holds the texts of its files, so the runs of a very large class could fill the job's memory. */
const MOST_EARLIER_RUNS = 2000;
const MEMORY = { maxOldGenerationSizeMb: 200, maxYoungGenerationSizeMb: 32 };

/** The deadline is in memory that both threads share. It is 0 while the worker has nothing to do. */
interface Shared {
  readonly name: string;
  readonly deadline: Float64Array;
}

function superviseWorker(name: string): void {
  const deadline = new Float64Array(new SharedArrayBuffer(8));
  const worker = new Worker(new URL(import.meta.url), { workerData: { name, deadline }, resourceLimits: MEMORY });
  const send = (message: JobMessage): void => void process.send?.(message, () => undefined);
  worker.on('message', send).on('error', ({ message }) => send({ failure: `failed (${message})` }));
  process.on('message', (files) => worker.postMessage(files)).on('disconnect', () => process.exit());
  setInterval(() => {
    if (deadline[0] && workingTime() > deadline[0]) send({ failure: 'did not finish' });
  }, WATCH_EVERY_MS);
}

async function checkOnRequest({ name, deadline }: Shared): Promise<void> {
  const port = expected(parentPort);
  const send = (message: JobMessage): void => port.postMessage(message);
  const allow = (ms: number): number => {
    const now = workingTime();
    deadline[0] = now + ms;
    return now;
  };
  const assignment = await expected(ASSIGNMENTS[name])();
  // The sandbox reads the clock many times a second, unless it is stuck in one built-in call.
  const machine = { ...(await loadMachine()), now: () => allow(ALLOWED_MS.sandbox) };
  const types = loadInspector(assignment);
  const inspector: Inspector = {
    inspect(files, file) {
      allow(ALLOWED_MS.typeScript);
      return types.inspect(files, file);
    },
  };
  const earlier: EarlierRuns = new Map();
  port.on('message', async (files: Files) => {
    if (earlier.size > MOST_EARLIER_RUNS) earlier.clear();
    const report = await checkHandIn({ machine, inspector }, assignment, files, {
      earlier,
      onStart: (check, file) => send({ started: { check, file } }),
      onResult: (result) => void send({ result }),
    });
    deadline[0] = 0;
    send({ report });
  });
}

if (isMainThread) superviseWorker(expected(process.argv[2]));
else void checkOnRequest(workerData);
