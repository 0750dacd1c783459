import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { checkArgument } from './arguments.js';
import { InputError } from './errors.js';

/** The whole state of a `Dice`: four 32-bit numbers, which decide all of its future rolls. */
export type DiceState = readonly number[];

/**
 * A source of random numbers. The same seed gives the same rolls on every system and in every release.
 *
 * @example
 * ```js
 * import { Dice } from 'underhall';
 *
 * console.log(Dice.fromSeed('oak').between(1, 20) === Dice.fromSeed('oak').between(1, 20)); // true
 * ```
 */
export class Dice {
  #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: DiceState) {
    this.#generator = generatorAt(state);
  }

  /** Makes dice from a seed. Each `stream` name gives separate rolls, so making a board can't affect rolls in play. */
  static fromSeed(seed: string, stream = 'play'): Dice {
    checkArgument(typeof seed === 'string', "The seed must be text, such as 'oak' or '7'.");
    const text = `${stream}\n${seed.normalize('NFC')}`;
    const dice = new Dice([1, 2, 3, 4].map((lane) => hash(text, lane)));
    dice.#generator.jump();
    return dice;
  }

  get state(): DiceState {
    return this.#generator.getState();
  }

  set state(state: DiceState) {
    this.#generator = generatorAt(state);
  }

  /** Returns a whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    if (!(Number.isSafeInteger(least) && Number.isSafeInteger(most) && least <= most)) {
      throw new InputError(`A roll needs two whole numbers, the lesser first, not ${least} and ${most}.`);
    }
    return uniformInt(this.#generator, least, most);
  }

  /** Returns one of the items. Each is equally likely. */
  pick<T>(items: readonly T[]): T {
    checkArgument(items?.length > 0, 'Picking needs an array with at least one item.');
    return items[this.between(0, items.length - 1)] as T;
  }

  /** Returns a copy of the items in random order. */
  shuffle<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [order[last], order[other]] = [order[other] as T, order[last] as T];
    }
    return order;
  }
}

/** Makes the random generator. A state of all zeros is refused, because it would always roll the same number. */
function generatorAt(state: DiceState): ReturnType<typeof xoroshiro128plusFromState> {
  checkArgument(
    state?.length === 4 && state.every?.(Number.isInteger) && state.some((word) => (word | 0) !== 0),
    "The state of dice is four 32-bit whole numbers, not all zero. To start from a seed, use Dice.fromSeed('oak').",
  );
  return xoroshiro128plusFromState(state);
}

/** Returns a short hash of a text. Different texts almost always get different hashes, but it is not secure. */
export function fingerprint(text: string): string {
  return [1, 2].map((lane) => (hash(text, lane) >>> 0).toString(36).padStart(7, '0')).join('');
}

/** The bits are mixed after every character, so that similar seeds, such as "1" and "2", give unrelated numbers. */
function hash(text: string, lane: number): number {
  let value = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 15), 0xc2b2ae35);
    value ^= value >>> 13;
  }
  return value;
}
