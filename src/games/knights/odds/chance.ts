import type { DiceState } from '../../../core/dice.js';

/**
 * Random numbers for simulation, from the sfc32 generator. The game's own `Dice` take longer over one roll than a
 * simulated attack takes in all, so they only supply the starting state.
 */
export class Chance {
  readonly #state: Int32Array;
  readonly #stock = new Int32Array(64);
  #left = 0;

  constructor(state: DiceState) {
    this.#state = Int32Array.from(state);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (this.#left === 0) {
      this.fill(this.#stock);
      this.#left = this.#stock.length;
    }
    return (((this.#stock[--this.#left] as number) >>> 0) * 2 ** -32 * limit) | 0;
  }

  /** Draws 32 bits for every place. In bulk, the state stays in the processor's registers. */
  fill(draws: Int32Array): void {
    const state = this.#state;
    let a = state[0] as number;
    let b = state[1] as number;
    let c = state[2] as number;
    let counter = state[3] as number;
    for (let index = 0; index < draws.length; index++) {
      const draw = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + draw) | 0;
      draws[index] = draw;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }
}
