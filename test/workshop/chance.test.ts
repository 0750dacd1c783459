// Some checks count how often something happens in many draws. These tests add up the exact binomial chances of every
// count, to show that such a check is fair to a right answer and still notices a wrong one.

import { expect, test, vi } from 'vitest';

// The kit expects to be inside the sandbox, but the two functions under test use nothing from there.
vi.stubGlobal('sandboxHost', {});
const { drawsFor, isLikely } = await import('../../src/workshop/guest/kit.js');

/** No assignment judges more counts than this. */
const MOST_COUNTS = 400;

const SHARES = Array.from({ length: 99 }, (_, index) => (index + 1) / 100).concat(1 / 3, 1 / 6, 1 / 8, 1 / 12, 1 / 16);

/** Returns the chance that `isLikely` refuses a count as one of `share`, when the true chance of a hit is `chance`. */
function chanceOfRefusal(draws, share, chance) {
  // The chance of one exact count can be too small for a number to hold, so the loop keeps its logarithm.
  let logarithm = draws * Math.log(1 - chance);
  let sum = 0;
  for (let hits = 0; hits <= draws; hits++) {
    if (!isLikely(hits, draws, share)) sum += Math.exp(logarithm);
    logarithm += Math.log(((draws - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return sum;
}

test('the sum agrees with a case that can be worked by hand', () => {
  // With a share of 0, only counts of 0 to 6 are accepted. Eight coins show more heads in 9 cases of 256.
  expect(chanceOfRefusal(8, 0, 0.5)).toBeCloseTo(9 / 256, 12);
});

test('the chance that any count refuses a right answer is below one in a million', () => {
  const chances = SHARES.flatMap((share) =>
    [50, 300, drawsFor(share), drawsFor(0.5), 20_000].map((draws) => chanceOfRefusal(draws, share, share)),
  );
  expect(Math.max(...chances) * MOST_COUNTS).toBeLessThan(1e-6);
});

test('a share that is five points off is noticed 999 times in 1,000', () => {
  const chances = SHARES.flatMap((share) =>
    [share - 0.05, share + 0.05]
      .filter((wrong) => wrong > 0.001 && wrong < 0.999)
      .map((wrong) => chanceOfRefusal(drawsFor(share), share, wrong)),
  );
  expect(Math.min(...chances)).toBeGreaterThan(0.999);
});
