// Runs before each file of tests.
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './command.js';
import { SEED } from './sample.js';

fc.configureGlobal({ seed: Number(SEED) });
afterAll(cleanUp);
