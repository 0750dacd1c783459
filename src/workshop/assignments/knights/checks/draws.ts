import { expectShare } from '../../../guest/kit.js';

/** In the sandbox, `indexOf` searches much faster than a loop does. */
function countOf<Result>(outcome: Result, results: readonly Result[]): number {
  let count = 0;
  for (let at = results.indexOf(outcome); at >= 0; at = results.indexOf(outcome, at + 1)) count++;
  return count;
}

/** Fails unless each of the `outcomes` is as common as the others. The message names the one that is furthest off. */
export function expectEven<Result>(
  results: readonly Result[],
  outcomes: readonly Result[],
  describe: (outcome: Result) => string,
  why: string,
): void {
  const counts = new Map(outcomes.map((outcome) => [outcome, countOf(outcome, results)]));
  const distance = (outcome: Result): number => Math.abs((counts.get(outcome) ?? 0) - results.length / outcomes.length);
  for (const outcome of outcomes.toSorted((one, other) => distance(other) - distance(one)))
    expectShare(describe(outcome), counts.get(outcome) ?? 0, results.length, 1 / outcomes.length, why);
}

/** Fails unless a result equals the result before it as often as chance says. */
export function expectIndependent(results: readonly unknown[], outcomes: number, noun: string): void {
  let repeats = 0;
  for (let index = results.length - 1; index > 0; index--) if (results[index] === results[index - 1]) repeats++;
  const why = 'A draw does not depend on the draw before it.';
  expectShare(`the same ${noun} twice in a row`, repeats, results.length, 1 / outcomes, why);
}

/** Returns the whole numbers from 1 to `most`. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}
