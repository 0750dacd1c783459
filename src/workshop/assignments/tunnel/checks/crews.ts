import { type Check, doing, drawMany, drawsFor, expectShare, fail, show } from '../../../guest/kit.js';
import { type Crews, crewsIn } from '../interface/moves.js';
import { MineTunnel } from '../model/mine-tunnel.js';
import { ALL_CREWS, chartOf, type Fact, GETTERS, making, SIZES, Trial } from './positions.js';

export const FILE = 'mine-tunnel.ts';

const QUEUE = 'A new queue has the blue miners on the left and the orange miners on the right.';
const REST = 'A new tunnel has its queue in the middle, an empty cave, and a count of 0 moves.';
export const START = [QUEUE, REST];

function checkStart(facts: readonly Fact[], why: string): void {
  for (const crews of ALL_CREWS) {
    doing(making(crews));
    const trial = new Trial(chartOf(crews));
    for (const fact of facts) {
      doing(making(crews), GETTERS[fact]);
      const difference = trial.difference([fact]);
      if (difference) trial.fail(`${difference} ${why}`);
    }
  }
}

const BAD_SIZES: readonly (readonly [number, string])[] = [
  [0, 'A crew has at least 1 miner.'],
  [5, 'A crew has at most 4 miners.'],
  [-1, 'A crew has at least 1 miner.'],
  [6, 'A crew has at most 4 miners.'],
  [1.5, 'A size must be a whole number. Number.isInteger tests that.'],
  [Number.NaN, 'NaN is neither below 1 nor above 4, but it is not a whole number. Number.isInteger tests that.'],
];

function expectRangeError(crews: Crews, why: string): void {
  doing(making(crews));
  try {
    new MineTunnel(crews.blue, crews.orange);
  } catch (error) {
    if (error instanceof RangeError) return;
    fail(`expected a RangeError, but your code threw ${show(error)}. Write "throw new RangeError(...)".`);
  }
  fail(`expected a RangeError, but nothing was thrown. ${why}`);
}

/** Calls `random` many times, and returns the queue of each tunnel. */
function drawQueues(draws: number): string[] {
  const seen = new Set<MineTunnel>();
  return drawMany('MineTunnel.random', draws, () => {
    const tunnel = MineTunnel.random();
    if (!(tunnel instanceof MineTunnel)) fail(`expected a MineTunnel, got ${show(tunnel)}.`);
    if (seen.has(tunnel)) fail('it returned the same tunnel twice. Each call makes a new tunnel.');
    if (seen.size < 200) seen.add(tunnel);
    return tunnel.getQueue();
  });
}

function checkRandom(): void {
  const draws = drawsFor(1 / 4);
  const counts = new Map<string, number>();
  let repeats = 0;
  let previous = '';
  const queues = drawQueues(draws);
  doing(`MineTunnel.random, called ${draws} times`);
  for (const queue of queues) {
    counts.set(queue, (counts.get(queue) ?? 0) + 1);
    if (queue === previous) repeats++;
    previous = queue;
  }
  const odd = [...counts.keys()].find((queue) => !/^B{1,4}O{1,4}$/.test(queue));
  if (odd !== undefined) fail(`one queue was ${show(odd)}. Each crew has 1 to 4 miners, and the blue crew is first.`);

  const hits = (fits: (crews: Crews) => boolean): number =>
    [...counts].reduce((sum, [queue, count]) => sum + (fits(crewsIn(queue)) ? count : 0), 0);
  const sizes = (['blue', 'orange'] as const).flatMap((crew) =>
    SIZES.map((size) => ({ what: `${size} ${crew}`, count: hits((crews) => crews[crew] === size) })),
  );
  // The rarest size comes first, because a size that never appears is the clearest sign of the mistake.
  for (const { what, count } of sizes.sort((one, other) => one.count - other.count))
    expectShare(`a tunnel with ${what}`, count, draws, 1 / 4, 'Each size from 1 to 4 is equally likely.');
  const ownDraw = 'Each crew needs its own call of Math.random.';
  const equals = hits(({ blue, orange }) => blue === orange);
  expectShare('crews of equal size', equals, draws, 1 / 4, ownDraw);
  for (const { blue, orange } of ALL_CREWS) {
    const count = hits((crews) => crews.blue === blue && crews.orange === orange);
    expectShare(`a tunnel with ${blue} blue and ${orange} orange`, count, draws, 1 / 16, ownDraw);
  }
  expectShare('the same crews twice in a row', repeats, draws, 1 / 16, 'A call does not depend on earlier calls.');
}

export const crewChecks: readonly Check[] = [
  {
    name: QUEUE,
    file: FILE,
    member: 'constructor',
    run: () =>
      checkStart(
        ['queue'],
        'The constructor makes the queue: a B for each blue miner, and then an O for each orange miner.',
      ),
  },
  {
    name: REST,
    file: FILE,
    member: 'constructor',
    run: () =>
      checkStart(['side', 'cave', 'moves'], 'Check what this method returns, and the starting value of its field.'),
  },
  {
    name: 'The constructor throws a RangeError unless both sizes are whole numbers from 1 to 4.',
    file: FILE,
    member: 'constructor',
    restsOn: [QUEUE],
    run() {
      for (const [bad, why] of BAD_SIZES) {
        for (const good of SIZES) {
          expectRangeError({ blue: bad, orange: good }, why);
          expectRangeError({ blue: good, orange: bad }, why);
        }
        expectRangeError({ blue: bad, orange: bad }, why);
      }
    },
  },
  {
    name: 'random returns a new tunnel, whose crews have sizes that are drawn evenly and independently.',
    file: FILE,
    member: 'random',
    restsOn: [QUEUE],
    run: checkRandom,
  },
];
