import type { JSX } from 'preact';

/** By id. A company has twelve knights, which is two more than there are digits. */
export const COMPANY_KEYS = [...'1234567890ab'];
/** By place in the party. In a battle the digits are the monsters'. */
export const FLEE_KEYS = [...'abcd'];
export const FLEE_ALL_KEY = 'x';
/** Not R, which is also what Ctrl+Y arrives as. */
export const REST_KEY = 'z';

/** The key that presses the button it is in. A screen reader gets the keys from the help. */
export function Key({ name }: { name: string | number | undefined }): JSX.Element {
  return (
    <span class="shortcut" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}
