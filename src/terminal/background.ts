// The solver's worker thread and the arena's child processes need almost the same code, so one bundle serves both.
import { isMainThread } from 'node:worker_threads';

void (isMainThread ? import('./arena/job.js') : import('./worker.js'));
