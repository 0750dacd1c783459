// These functions explain to the player why a choice was refused.

import { MOST_TRAITS } from '../model/constants.js';
import type { Descent } from './descent.js';

export function promptAtMuster({ company: { offered, line } }: Descent, move: string): string {
  const taken = line.find(({ id }) => move === `take ${id}`);
  if (taken) return `${taken.name} is in the line already.`;
  return `First muster the knights: take each by his number, from 1 to ${offered.length}.`;
}

export function promptAtChoice({ choice, company: { line } }: Descent, move: string): string {
  const knights = `a knight from 1 to ${line.length}`;
  if (choice?.type === 'fortune') return `Give a card from 1 to ${choice.cards.length} to ${knights}, or pass.`;
  if (choice?.type !== 'trait') return 'The lord is waiting. Fight, or undo.';
  const [, option, place] = /^teach (\d) (\d)$/.exec(move) ?? [];
  const [trait, knight] = [choice.traits[Number(option) - 1], line[Number(place) - 1]];
  if (!trait || !knight) return `Teach a trait from 1 to ${choice.traits.length} to ${knights}.`;
  return knight.traits.some(({ name }) => name === trait)
    ? `${knight.name} has ${trait} already.`
    : `${knight.name} has ${MOST_TRAITS} traits, which is the most.`;
}
