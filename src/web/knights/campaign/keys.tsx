import type { JSX } from 'preact';
import styles from './keys.module.css';

/** These keys pick the twelve knights of a company, in order of id. */
export const COMPANY_KEYS = [...'1234567890ab'];
/** These keys make the party's four knights flee. They are letters because the digits choose a monster to attack. */
export const FLEE_KEYS = [...'abcd'];
export const FLEE_ALL_KEY = 'x';
/** The key to rest is not R, because `shortcutsOf` also reports Ctrl+Y as R. */
export const REST_KEY = 'z';

/** Shows a button's key on that button. Screen readers skip it, because the help lists all the keys. */
export function KeyCap({ name }: { name: string | number | undefined }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd element can't take the focus.
    <kbd class={styles.shortcut} aria-hidden="true">
      {name}
    </kbd>
  );
}
