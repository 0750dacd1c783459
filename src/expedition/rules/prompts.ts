// Why a choice is refused.

import { MOST_TRAITS } from '../model/constants.js';
import type { Descent } from './descent.js';

export function promptAtMuster({ company: { offered, file } }: Descent, move: string): string {
  const taken = file.find(({ id }) => move === `take ${id}`);
  if (taken) return `${taken.name} is in the file already.`;
  return `First muster the knights: take each by his number, from 1 to ${offered.length}.`;
}

export function promptAtChoice({ choice, company: { file } }: Descent, move: string): string {
  const knights = `a knight from 1 to ${file.length}`;
  if (choice?.type === 'fortune') return `Give a card from 1 to ${choice.cards.length} to ${knights}, or pass.`;
  if (choice?.type !== 'trait') return 'The lord is waiting. Fight, or undo.';
  const [, option, place] = /^teach (\d) (\d)$/.exec(move) ?? [];
  const [trait, knight] = [choice.traits[Number(option) - 1], file[Number(place) - 1]];
  if (!trait || !knight) return `Teach a trait from 1 to ${choice.traits.length} to ${knights}.`;
  return knight.traits.some(({ name }) => name === trait)
    ? `${knight.name} has ${trait} already.`
    : `${knight.name} has ${MOST_TRAITS} traits, which is the most.`;
}
