import type { Trait } from './trait.js';

/** Returns an `aim` at one place of the line, counted from 1. In a shorter line, the last knight is struck. */
export function atPlace(place: number): Trait['aim'] {
  return ({ foes }) => foes.slice(0, place).slice(-1);
}

/** On the deep floors, every lair has one of these traits. They strike places 2, 3 and 4, in that order. */
export const DEEP_TRAITS: readonly Trait[] = [
  { name: 'Side-striker', rule: 'strikes the second knight', aim: atPlace(2) },
  { name: 'Roof-crawler', rule: 'strikes the third knight', aim: atPlace(3) },
  { name: 'Tail-biter', rule: 'strikes the fourth knight', aim: atPlace(4) },
];
