// Random choices for the packed battles. They keep no state, so a caller can hold its own in a register.

/** One step of a 32-bit linear congruential generator. */
export function advance(state: number): number {
  return (Math.imul(state, 0x2c9277b5) + 0x3c6ef35f) | 0;
}

/** Scrambles a state into a draw, as PCG does. */
export function output(state: number): number {
  return Math.imul(state ^ (state >>> 15), 0x735a2d97);
}

/**
 * Scales a fraction of 27 bits, the most that can be multiplied by 20 within 32. The whole part of the result is a
 * choice among the options, and its fraction serves for the next choice.
 */
export function choose(fraction: number, options: number): number {
  return Math.imul(fraction & 0x7ffffff, options);
}

export function chosen(choice: number): number {
  return choice >>> 27;
}
