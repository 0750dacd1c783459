// An assignment may end with extra credit: an optional file, in which the student adds inventions to the game. The file
// scores nothing. The checker never reads it, so a mistake in it costs no mark.

import type { Assignment } from './assignment.js';
import type { Files } from './files.js';

/** Says whether the student has changed the starter's file for extra credit. */
export function hasExtra({ extra, starter }: Assignment, files: Files): boolean {
  return extra !== undefined && files[extra] !== undefined && files[extra] !== starter[extra];
}

/** An invention is a member or a kind of cave that the student has added. */
export interface Invention {
  /** This character stands for the invention on a board, and a terminal draws it in place of the picture. */
  readonly sign: string;
  readonly name: string;
  readonly picture: string;
}

/** Each view of the student's own game has this, so that a screen can draw and explain his inventions. */
export interface ExtraView {
  readonly title: string;
  readonly goal: string;
  /** This is the number of the board that is being played. It counts from 1. */
  readonly board: number;
  readonly boards: number;
  readonly members: readonly (Invention & { readonly does: string; readonly isMonster: boolean })[];
  readonly caves: readonly Invention[];
}

/** Each member in a view has this. A member `isNamed` if `getName` gives a name of his own, such as Ada. */
export interface Naming {
  readonly letter: string;
  readonly name: string;
  readonly isNamed?: boolean;
}

/** Returns the words for a member inside a sentence, such as "the Miner" or "Ada". */
export function mentionOf({ name, isNamed }: Omit<Naming, 'letter'>): string {
  return isNamed ? name : `the ${name}`;
}

/** The sandbox checks these three rules to give a helpful message. The screens check them again to stay safe. */
export const OWN_LETTER = /^(?![AMFO])[A-Z]$/;
export const OWN_SIGN = /^(?![AMFO])[A-Z~^%&+!]$/;
/** A picture is one emoji, which may be several emoji joined into one. So a picture can never hold markup. */
export const PICTURE = /^(?:(?:^|\u200d)\p{Extended_Pictographic}(?:\ufe0f|\p{Emoji_Modifier})?){1,4}$/u;

export const MOST_LETTERS = { name: 24, sentence: 200 } as const;
