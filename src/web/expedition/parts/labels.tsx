import type { JSX } from 'preact';
import type { TraitBook } from '../../../expedition/battle/trait-book.js';
import styles from './labels.module.css';

/** These CSS classes style the border of a card, the disc with a knight's number, and the label with a lair's XP. */
export const { tablet, number: numberDisc, xpTag } = styles;

export function Traits({ names, book }: { names: readonly string[]; book: TraitBook }): JSX.Element[] {
  return names.map((name) => (
    <span key={name} class={styles.trait}>
      <b>{name}</b> {book.get(name).rule}{' '}
    </span>
  ));
}
