import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { expected } from '../core/errors.js';
import { coachFor } from './coaches.js';

expose(coachFor(workerData), nodeEndpoint(expected(parentPort, 'to run as a worker')));
