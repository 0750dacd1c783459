import type { JSX } from 'preact';
import { Whirlpool } from './whirlpool.js';

/** A violet whirlpool in the floor. */
export const teleport: JSX.Element = (
  <>
    <g class="plain" transform="translate(5 5.5) scale(1 .86)">
      <circle r="5" fill="var(--purple-73)" opacity=".3" />
      <Whirlpool
        depths={['var(--purple-58)', 'var(--purple-45)', 'var(--purple-32)', 'var(--purple-18)']}
        foam={['var(--dusk-92)', 'var(--purple-73)']}
      />
    </g>
    <path class="plain" fill="var(--purple-86)" d="m1.4.6.25.8.8.25-.8.25-.25.8-.25-.8-.8-.25.8-.25z" />
  </>
);
