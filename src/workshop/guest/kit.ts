// An assignment's checks are written with these functions. The checks import the classes from `model/`, which gives
// them their types. In the sandbox, those imports lead to the student's files instead. A file is loaded when one of its
// exports is first used, so a check must use the exports only inside its functions.

import type { Scene } from '../scene.js';
import { host } from './host.js';
import { written } from './show.js';

const NAN = 'NaN ("not a number", which comes from arithmetic with undefined, or from Number on a text with letters)';

/** Writes a value for a message. */
export function show(value: unknown): string {
  return Number.isNaN(value) ? NAN : written(value);
}

/** What the checker knows about a check without running it. */
export interface CheckHeading {
  /** The name is a sentence of the specification. */
  readonly name: string;
  /** The check may fail only for a mistake in this file. */
  readonly file: string;
  /** A failure points to the line of this method or function, or of the `constructor`. */
  readonly member?: string;
  /** If this check fails while one of the named checks has not passed, it waits for that check instead. */
  readonly restsOn?: readonly string[];
  /** A check of whole games uses every file, so it runs after all other checks. */
  readonly last?: boolean;
}

export interface Check extends CheckHeading {
  run(): void;
}

/** The `inside.ts` of an assignment's folder exports these two names. */
export interface Inside {
  readonly checks: readonly Check[];
  /** `Sandbox.call` runs these functions to play the student's classes. They take and return plain data. */
  readonly calls: Readonly<Record<string, (...values: never[]) => unknown>>;
}

/**
 * Says what the check does next, such as "Miner.move, into a blocked cave". A failure's message begins with that text.
 * Each call also gives the student's code a new allowance of work, so never call this from a function that he calls.
 * A failure of this step points to `member`, if it is given, and not to the check's own `member`.
 */
export function doing(text: string, member = ''): void {
  host.step(text, member);
}

/** Fails the check. The message continues the text of `doing`, after a colon. */
export function fail(message: string, scene?: Scene): never {
  host.fail('wrong', message, scene && JSON.stringify(scene));
  throw new Error(message);
}

/** Fails the check unless `got` is `should`. `why` states the rule in a sentence. `scene` is called only on failure. */
export function expect<T>(got: T, should: T, why: string, scene?: () => Scene | undefined): void {
  if (got !== should) fail(`expected ${show(should)}, got ${show(got)}. ${why}`, scene?.());
}

/** This is the reason for a failure that appears only after a second object of the class was made. */
export const NOT_SHARED = 'Keep the state in fields that are not static, and not in variables outside the class.';

/** Asks the assignment's `referee`, which runs outside the sandbox and knows Underhall's own rules. */
export function ask<Answer>(question: unknown): Answer {
  return JSON.parse(host.ask(JSON.stringify(question)));
}

// The generator's state is in four variables, because an array is slower in the sandbox.
let [a, b, c, counter] = [0, 0, 0, 1];

/** Restarts `Math.random`, so that a check can repeat a case with the same draws. */
export function seedRandom(...seed: readonly number[]): void {
  [a = 0, b = 1, c = 2, counter = 3] = seed.map((word) => word | 0);
  // The first few numbers after a small seed are not well mixed.
  for (let turn = 0; turn < 12; turn++) random();
}

/** This is the sfc32 generator. The sandbox's `Math.random` uses it, because `Dice` is too slow in there. */
export function random(): number {
  const sum = (a + b + counter) | 0;
  counter = (counter + 1) | 0;
  a = b ^ (b >>> 9);
  b = (c + (c << 3)) | 0;
  c = (((c << 21) | (c >>> 11)) + sum) | 0;
  return (sum >>> 0) / 0x1_0000_0000;
}

/** Returns a whole number from 0 up to, but not including, `limit`. */
export function below(limit: number): number {
  return Math.floor(random() * limit);
}

/** Returns one of the items. Each item is equally likely. */
export function pick<Item>(items: ArrayLike<Item>): Item {
  return items[below(items.length)] as Item;
}

/** A right answer's count lies this many standard deviations from the mean less than once in 500 million times. */
const DEVIATIONS = 6;

/** The count of a rare thing strays further above its mean than the deviations alone would allow. */
const EXTRA_HITS = 6;

/** Says whether `hits` in `draws` is a believable count for something whose chance is `share`. */
export function isLikely(hits: number, draws: number, share: number): boolean {
  return Math.abs(hits - draws * share) <= DEVIATIONS * Math.sqrt(draws * share * (1 - share)) + EXTRA_HITS;
}

/** Returns how many draws `isLikely` needs to notice, 999 times in 1,000, a chance that is five points from `share`. */
export function drawsFor(share: number): number {
  const spread = (chance: number): number => Math.sqrt(chance * (1 - chance));
  const wrong = share < 0.5 ? share + 0.05 : share - 0.05;
  return Math.ceil(((DEVIATIONS * spread(share) + 3.2 * spread(wrong)) / 0.05) ** 2 + (2 * EXTRA_HITS) / 0.05);
}

/** Each batch of draws gets a new allowance of work. */
const BATCH = 250;

/** Calls `draw` many times, and returns the results in order. */
export function drawMany<Result>(what: string, draws: number, draw: () => Result): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < draws; index++) {
    if (index % BATCH === 0) doing(what);
    results[index] = draw();
  }
  return results;
}

/** Fails unless `hits` is a believable count. `what` names the thing that was counted. */
export function expectShare(what: string, hits: number, draws: number, share: number, why: string): void {
  if (!isLikely(hits, draws, share))
    fail(`expected ${what} about ${Math.round(draws * share)} times in ${draws}, got ${hits}. ${why}`);
}

/** Removes as many steps as it can from a list that makes `fails` true, and keeps `fails` true. */
export function shrink<Step>(steps: readonly Step[], fails: (steps: readonly Step[]) => boolean): readonly Step[] {
  let shortest = steps;
  for (let size = steps.length >> 1; size > 0; size = size > 4 ? size >> 1 : size - 1) {
    for (let start = shortest.length - size; start >= 0; start -= size > 4 ? size : 1) {
      const shorter = shortest.toSpliced(start, size);
      if (shorter.length < shortest.length && fails(shorter)) shortest = shorter;
    }
  }
  return shortest.length < steps.length ? shrink(shortest, fails) : shortest;
}
