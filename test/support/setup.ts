// Runs before each file of tests.
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './command.js';
import { SEED } from './sample.js';

fc.configureGlobal({ seed: Number(SEED) });
afterAll(cleanUp);

// Node reads these certificates at every start, which can double a short command's time. No test uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;
