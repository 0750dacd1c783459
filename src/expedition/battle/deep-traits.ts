import type { Trait } from './trait.js';

/** Returns an `aim` at one place of the line, counted from 1. In a shorter line, the last knight is struck. */
function atPlace(place: number): Trait['aim'] {
  return ({ foes }) => foes.slice(0, place).slice(-1);
}

/** The lords use these aims too. Two traits strike the same place if they have the same aim. */
export const AT_SECOND: Trait['aim'] = atPlace(2);
export const AT_THIRD: Trait['aim'] = atPlace(3);
export const AT_FOURTH: Trait['aim'] = atPlace(4);

/** On the deep floors, every lair has one of these traits. */
export const DEEP_TRAITS: readonly Trait[] = [
  { name: 'Side-striker', rule: 'strikes the second knight', aim: AT_SECOND },
  { name: 'Roof-crawler', rule: 'strikes the third knight', aim: AT_THIRD },
  { name: 'Tail-biter', rule: 'strikes the fourth knight', aim: AT_FOURTH },
];
