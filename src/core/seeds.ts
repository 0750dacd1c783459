// A seed has no vowels, so it never spells a word. The letter l and the digit 1 look alike, so neither is used.
const ALPHABET = 'bcdfghjkmnpqrstvwxz23456789';

/** Makes a short seed that is easy to share. The caller passes `Math.random` as `random`. */
export function freshSeed(random: () => number): string {
  return Array.from({ length: 6 }, () => ALPHABET.charAt(random() * ALPHABET.length)).join('');
}
