// The simulations take their random numbers from this generator, because one roll of the game's `Dice` takes longer
// than a whole simulated attack. It is a 32-bit linear congruential generator whose output is scrambled, as in PCG.
import { Dice } from '../../../core/dice.js';

/** Returns the generator's next state. A loop that must be very fast keeps the state in a variable of its own. */
export function advance(state: number): number {
  return (Math.imul(state, 0x2c9277b5) + 0x3c6ef35f) | 0;
}

/** Turns a state into 32 random bits. The high bits are the most random. */
export function scramble(state: number): number {
  return Math.imul(state ^ (state >>> 15), 0x735a2d97);
}

/** A Chance holds the generator's state. Two that start with the same state draw the same numbers. */
export class Chance {
  #state: number;

  constructor(state: number) {
    this.#state = state;
  }

  static fromSeed(seed: string, stream: string): Chance {
    return new Chance(Dice.fromSeed(seed, stream).state[0] as number);
  }

  /** Returns 32 random bits. */
  next(): number {
    this.#state = advance(this.#state);
    return scramble(this.#state);
  }

  /** Returns a whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return ((this.next() >>> 0) * limit * 2 ** -32) | 0;
  }
}
