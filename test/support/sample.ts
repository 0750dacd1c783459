// `npm test` takes a sample of each long run. `npm run stress` runs whole every file that imports this one.

export const STRESS = Boolean(process.env.STRESS);

/** The same cases every run, so that a failure can be repeated. SEED=7 npm test tries others. */
export const SEED = process.env.SEED ?? '1';

/** One item in every `step`, from a start that `turn` and the seed move; under stress, all of them. */
export const sample = (items, step, turn = 0) =>
  STRESS ? items : items.filter((_, index) => (index + turn + Number(SEED)) % step === 0);

/** CI and the stress have time for the slow tests that `npm test` skips. */
export const THOROUGH = STRESS || Boolean(process.env.CI);

/** `npm test` takes a sample of these items, and CI takes them all. */
export const quickSample = (items, step, turn = 0) => (THOROUGH ? items : sample(items, step, turn));
