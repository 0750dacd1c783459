import type { JSX } from 'preact';
import type { IconName } from './names.generated.js';

export type { IconName };

/** Shows one of the icons that the build puts in the page. Screen readers skip it, so say its meaning in words nearby. */
export function Icon({ name, class: extra = '' }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={`icon ${extra}`} aria-hidden="true">
      <use href={`#${name}`} />
    </svg>
  );
}
