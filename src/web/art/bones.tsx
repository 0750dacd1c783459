import type { JSX } from 'preact';
import { inked, type Placed, Prop } from './drawing.js';

/** Draws the skull of a horned beast. */
export function Bones(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <g class={inked} fill="var(--sand-91)">
        <path d="M-10-24q-13 0-13-16 6 8 17 7zM10-24q13 0 13-16-6 8-17 7z" fill="var(--stone-75)" />
        <path d="M-7 0v-6q-8-2-8-12 0-15 15-15t15 15q0 10-8 12v6z" />
      </g>
      <path d="M-6-17v1M6-17v1" stroke="var(--ink)" stroke-width="7" />
      <path d="M-2.5 0v-4M2.5 0v-4M0-10v-1" stroke="var(--ink)" stroke-width="1.5" />
    </Prop>
  );
}
