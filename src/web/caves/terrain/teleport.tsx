import type { JSX } from 'preact';
import { Whirlpool } from './whirlpool.js';

/** A violet whirlpool in the floor. */
export const teleport: JSX.Element = (
  <>
    <g class="plain" transform="translate(5 5.5) scale(1 .86)">
      <circle r="5" fill="#b98bff" opacity=".3" />
      <Whirlpool depths={['#8a55e6', '#5c2fb8', '#361879', '#140633']} foam={['#ecdcff', '#b98bff']} />
    </g>
    <path class="plain" fill="#e3ccff" d="m1.4.6.25.8.8.25-.8.25-.25.8-.25-.8-.8-.25.8-.25z" />
  </>
);
