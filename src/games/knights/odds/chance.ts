// The simulations take their random numbers from this generator, because one roll of the game's `Dice` takes longer
// than a whole simulated attack. It is a 32-bit linear congruential generator.
import { Dice } from '../../../core/dice.js';

/** Returns the next random state. Its high bits are the most random. Fast loops call this without a `Chance` object. */
export function advance(state: number): number {
  return (Math.imul(state, 0x2c9277b5) + 0x3c6ef35f) | 0;
}

/** A Chance generates random numbers. Two Chance objects that start with the same state give the same numbers. */
export class Chance {
  #state: number;

  constructor(state: number) {
    this.#state = state;
  }

  static fromSeed(seed: string, stream: string): Chance {
    return new Chance(Dice.fromSeed(seed, stream).state[0] as number);
  }

  /** Returns 32 random bits. They are scrambled, so that they can serve as the state of another generator. */
  next(): number {
    this.#state = advance(this.#state);
    return Math.imul(this.#state ^ (this.#state >>> 15), 0x735a2d97);
  }

  /** Returns a whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return ((this.next() >>> 0) * limit * 2 ** -32) | 0;
  }
}
