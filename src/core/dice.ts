import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expected } from './errors.js';

/** Everything the dice remember: four 32-bit numbers. */
export type DiceState = readonly number[];

/** Seeded chance: the same seed gives the same rolls on every system and in every release. */
export class Dice {
  #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: DiceState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Each `stream` of one seed rolls independently, so that generating a game never disturbs playing it. */
  static fromSeed(seed: string, stream = 'play'): Dice {
    const text = `${stream}\n${seed.normalize('NFC')}`;
    const dice = new Dice([1, 2, 3, 4].map((lane) => hash(text, lane)));
    dice.#generator.jump();
    return dice;
  }

  get state(): DiceState {
    return this.#generator.getState();
  }

  set state(state: DiceState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  /** One of the items, each as likely as the next. */
  pick<T>(items: readonly T[]): T {
    return expected(items[this.between(0, items.length - 1)], 'something to pick from');
  }

  /** A copy in random order. */
  shuffle<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [order[last], order[other]] = [order[other] as T, order[last] as T];
    }
    return order;
  }
}

/** A short name for a text's contents. It tells files apart; it keeps no secret. */
export function fingerprint(text: string): string {
  return [1, 2].map((lane) => (hash(text, lane) >>> 0).toString(36).padStart(7, '0')).join('');
}

/** Stirs after every character, so that the seeds "1" and "2" start far apart. */
function hash(text: string, lane: number): number {
  let value = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 15), 0xc2b2ae35);
    value ^= value >>> 13;
  }
  return value;
}
