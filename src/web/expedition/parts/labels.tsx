import type { ComponentChildren, JSX } from 'preact';
import { list } from '../../../core/text/format.js';
import type { TraitBook } from '../../../expedition/battle/trait-book.js';
import type { NamedRule } from '../../../expedition/model/view.js';
import styles from './labels.module.css';

/** These CSS classes style the border of a card, the disc with a knight's number, and the label with a lair's XP. */
export const { tablet, number: numberDisc, xpTag } = styles;

interface TraitsProps {
  names: readonly string[];
  book: TraitBook;
  /** These traits do nothing in the knight's present place. */
  idle?: readonly string[];
}

export function Traits({ names, book, idle = [] }: TraitsProps): JSX.Element[] {
  return names.map((name) => (
    <span key={name}>
      <TraitName name={name} idle={idle.includes(name)} /> {book.get(name).rule}{' '}
    </span>
  ));
}

export function TraitName({ name, idle }: { name: string; idle?: boolean }): JSX.Element {
  return (
    <b class={idle ? styles.idle : styles.awake} title={idle ? 'This trait does nothing in this place.' : undefined}>
      {name}
      {idle && <span class="unseen"> (does nothing in this place)</span>}
    </b>
  );
}

/** Shows the key that presses a button. A device with no mouse probably has no keyboard, so it hides the key. */
export function Key({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class={styles.key} aria-hidden="true">
      {children}
    </span>
  );
}

/** Lists a rung's rules, with the newest first. If `brief` is true, the older rules are only named. */
export function RungRules({ rules, brief }: { rules: readonly NamedRule[]; brief?: boolean }): JSX.Element {
  const newestFirst = rules.toReversed();
  const named = brief ? newestFirst.splice(1).map(({ name }) => name) : [];
  return (
    <ul class="stack">
      {newestFirst.map(({ name, rule }) => (
        <li key={name}>
          <TraitName name={name} /> {rule}
        </li>
      ))}
      {named.length > 0 && <li class="quiet">From the rungs below: {list(named)}.</li>}
    </ul>
  );
}
