/** The name of a die. The number after the D says how many faces the die has. */
export type DiceType = 'D4' | 'D6' | 'D8' | 'D10' | 'D12' | 'D20';

/** Returns a whole number from 1 to the number of faces. Every face is equally likely, on every roll. */
export function roll(die: DiceType): number {
  const faces = Number(die.slice(1));
  return Math.floor(Math.random() * faces) + 1;
}
