import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { loadCoach } from '../catalog.js';
import { expected } from '../core/errors.js';

// Messages wait at the port until someone listens.
void loadCoach(workerData).then((coach) => expose(coach, nodeEndpoint(expected(parentPort, 'to run as a worker'))));
