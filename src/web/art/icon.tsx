import type { JSX } from 'preact';
import type { IconName } from './names.generated.js';

export type { IconName };

/** A picture from the sprite that the build puts in the page. It is decoration: what it means is said in words nearby. */
export function Icon({ name, class: extra = '' }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={`icon ${extra}`} aria-hidden="true">
      <use href={`#${name}`} />
    </svg>
  );
}
