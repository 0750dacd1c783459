import fc from 'fast-check';

// The same cases every run, so that a failure can be repeated. SEED=7 npm test tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
