import { Dice } from '../../../core/dice.js';

// The game's own `Dice` take longer over one roll than a simulated attack takes in all, so here they only seed.

/** Random numbers for lining up battles, from the sfc32 generator. */
export class Chance {
  readonly #state: Int32Array;

  constructor(state: ArrayLike<number>) {
    this.#state = Int32Array.from(state);
  }

  static fromSeed(seed: string, stream: string): Chance {
    return new Chance(Dice.fromSeed(seed, stream).state);
  }

  /** One that will draw the same numbers as this. */
  copy(): Chance {
    return new Chance(this.#state);
  }

  /** 32 random bits. */
  next(): number {
    const state = this.#state;
    const b = state[1] as number;
    const c = state[2] as number;
    const counter = state[3] as number;
    const draw = ((state[0] as number) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + draw;
    state[3] = counter + 1;
    return draw;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return ((this.next() >>> 0) * limit * 2 ** -32) | 0;
  }
}
