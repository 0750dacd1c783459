import { type Check, doing, drawMany, drawsFor, fail, show } from '../../../guest/kit.js';
import { type DiceType, roll } from '../model/dice.js';
import { expectEven, expectIndependent, upTo } from './draws.js';

export const FACES: Readonly<Record<DiceType, number>> = { D4: 4, D6: 6, D8: 8, D10: 10, D12: 12, D20: 20 };
const DICE = Object.keys(FACES) as DiceType[];

const IN_RANGE = 'roll returns a whole number from 1 to the number of faces.';

/** Rolls a die many times, and fails at a result that is not on the die. */
function rollMany(die: DiceType, draws: number): number[] {
  doing(`roll('${die}')`);
  // Each use of an import is slow in the sandbox, so `bind` uses it only once.
  const rolls = drawMany(`roll('${die}')`, draws, roll.bind(undefined, die));
  const faces = upTo(FACES[die]);
  for (const result of new Set(rolls)) {
    if (!faces.includes(result))
      fail(`expected a whole number from 1 to ${FACES[die]}, got ${show(result)}. A ${die} has no other faces.`);
  }
  return rolls;
}

export const diceChecks: readonly Check[] = [
  {
    name: IN_RANGE,
    file: 'dice.ts',
    member: 'roll',
    run() {
      for (const die of DICE) rollMany(die, 200);
    },
  },
  {
    name: 'Every face is equally likely, on every roll.',
    file: 'dice.ts',
    member: 'roll',
    restsOn: [IN_RANGE],
    run() {
      for (const die of DICE) {
        const rolls = rollMany(die, drawsFor(1 / FACES[die]));
        expectEven(rolls, upTo(FACES[die]), (face) => `the face ${face}`, 'Every face is equally likely.');
        if (die === 'D4') expectIndependent(rolls, FACES[die], 'face');
      }
    },
  },
];
