// No vowels, so that a seed spells nothing; no l or 1, so that it can be read aloud.
const ALPHABET = 'bcdfghjkmnpqrstvwxz23456789';

/** A short seed that is easy to pass on. `random` is the front end's source of chance, from 0 up to 1. */
export function freshSeed(random: () => number): string {
  return Array.from({ length: 6 }, () => ALPHABET.charAt(random() * ALPHABET.length)).join('');
}
