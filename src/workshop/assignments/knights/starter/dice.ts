/**
 * The name of a die. The number after the D says how many faces the die has.
 */
export type DiceType = 'D4' | 'D6' | 'D8' | 'D10' | 'D12' | 'D20';

/**
 * Returns a whole number from 1 to the number of faces. Every face is as
 * likely, on every roll.
 */
export function roll(die: DiceType): number {
  throw new Error('roll is not written yet.');
}
