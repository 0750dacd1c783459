// There are no vowels, so that a seed never spells a word. The letter l and the digit 1 look alike, so both are out.
const ALPHABET = 'bcdfghjkmnpqrstvwxz23456789';

/** Makes a short seed that is easy to pass on. A front end passes `Math.random` as `random`. */
export function freshSeed(random: () => number): string {
  return Array.from({ length: 6 }, () => ALPHABET.charAt(random() * ALPHABET.length)).join('');
}
