import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MineTunnel } from '../rules/mine-tunnel.js';
import { TrialTunnel } from '../rules/trial-tunnel.js';
import { solveTunnel } from './solve.js';
import { OrderRanking } from './states.js';

/** Breadth-first search on the real rules. */
function bruteForce(start) {
  const seen = new Set();
  for (let frontier = [start], moves = 0; frontier.length > 0; moves++) {
    if (frontier.some(({ status }) => status === 'won')) return moves;
    frontier = frontier.flatMap((view) =>
      new TrialTunnel(view).legalMoves().flatMap((move) => {
        const tunnel = new TrialTunnel(view);
        tunnel.play(move);
        const next = tunnel.observe();
        const key = `${next.queue} ${next.side} ${next.cave}`;
        return seen.has(key) || !seen.add(key) ? [] : [next];
      }),
    );
  }
  return undefined;
}

function wins(tunnel, plan) {
  return plan.every((move) => tunnel.play(move).ok) && tunnel.observe().status === 'won';
}

const setups = fc
  .array(fc.constantFrom(...'BOGP'), { minLength: 2, maxLength: 6 })
  .chain((miners) =>
    fc.record({
      start: fc.constant(miners.join('')),
      goal: fc.shuffledSubarray(miners, { minLength: miners.length }).map((order) => order.join('')),
      cave: fc.integer({ min: 1, max: 3 }),
    }),
  )
  .filter(({ start, goal }) => start !== goal);

test('par equals brute force from any position, and every plan replays', () => {
  fc.assert(
    fc.property(setups, fc.array(fc.constantFrom('left', 'right', 'enter', 'leave')), (setup, opening) => {
      const tunnel = new MineTunnel(setup);
      for (const move of opening) tunnel.play(move);
      const { status, plan } = solveTunnel(tunnel.observe());
      expect(plan?.length).toBe(bruteForce(tunnel.observe()));
      expect(plan ? wins(tunnel, plan) && status : status).toBe(plan ? 'optimal' : 'unwinnable');
    }),
    { numRuns: 300 },
  );
});

test('a classic tunnel takes four moves for each miner of the smaller crew', () => {
  for (let blue = 1; blue <= 6; blue++) {
    for (let orange = 1; orange <= 6; orange++) {
      expect(solveTunnel(MineTunnel.random({ seed: '', blue, orange }).observe()).plan).toHaveLength(
        4 * Math.min(blue, orange),
      );
    }
  }
});

test('twelve miners are solved, and a small budget is owned up to', () => {
  const tunnel = new MineTunnel({ start: 'PGOBBOGPPOBG', goal: 'BBBOOOGGGPPP', cave: 3 });
  const { plan } = solveTunnel(tunnel.observe());
  const hurried = solveTunnel(tunnel.observe(), { steps: 1000 });
  expect(hurried.status).toBe('unknown');
  expect(hurried.lowerBound).toBeLessThanOrEqual(plan.length);
  expect(wins(tunnel, plan)).toBe(true);
});

test('ranking gives each order of 0, 0, 1, 2, 3 its own number, with no gaps', () => {
  const digits = (packed) => [...packed.toString(4).padStart(5, '0')].sort().join('');
  const orders = Array.from({ length: 4 ** 5 }, (_, packed) => packed).filter((packed) => digits(packed) === '00123');
  const ranking = new OrderRanking(orders[7], 5);
  expect(orders.map((packed) => ranking.rank(packed))).toEqual(Array.from({ length: 60 }, (_, rank) => rank));
});
