import { fingerprint } from '../../../core/dice.js';

/** Returns the first choice whose pattern is found in the name. */
export function byWords<T>(name: string, choices: readonly (readonly [RegExp, T])[]): T | undefined {
  const words = name.toLowerCase();
  return choices.find(([pattern]) => pattern.test(words))?.[1];
}

/** Picks a choice that looks random, but is always the same for the same name. */
export function byChance<T>(name: string, choices: readonly [T, ...T[]]): T {
  return choices[Number.parseInt(fingerprint(name).slice(0, 7), 36) % choices.length] ?? choices[0];
}
