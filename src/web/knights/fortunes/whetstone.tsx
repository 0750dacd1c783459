import type { JSX } from 'preact';
import { oval } from '../../art/drawing.js';

/** Draws a sword on a grindstone, because the icon set has no such picture. */
export function Whetstone(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true">
      <path d={oval(250, 320, 138)} fill="var(--slate-75)" />
      <path d="M162 300q8-48 52-66M338 340q-4 24-18 40" fill="none" stroke-width="12" stroke-linecap="round" />
      <path d="M232 320h36l72 176h-44l-46-116l-46 116h-44Z" fill="var(--brown-60)" />
      <path d={oval(250, 320, 24)} />
      <g transform="rotate(14 270 150)">
        <path d="M20 136h90v28H20ZM130 122h300l66 28l-66 28H130Z" />
        <path d={`M104 84h26v132h-26Z${oval(20, 150, 20)}`} fill="var(--gold-90)" />
        <path d="M160 150h250" stroke-width="10" />
      </g>
      <path d="M300 96l6-76l26 12ZM350 108l58-70l18 26ZM404 132l80-24v28Z" fill="var(--gold-90)" stroke-width="22" />
    </svg>
  );
}
