import type { JSX } from 'preact';
import { inked, type Placed, Prop } from './drawing.js';

/** Draws the frame and wheel that stand over a mine shaft. */
export function Headframe(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <g class={inked} fill="var(--brown-60)">
        <path d="M0-36V6" />
        <circle cy="-42" r="15" fill="var(--dusk-68)" />
        <circle cy="-42" r="10" fill="var(--slate-40)" />
        <path d="M-10-42h20M0-52v20" stroke="var(--slate-84)" />
        <path d="M-28 4l17-40h8l-16 40zM28 4l-17-40h-8l16 40z" />
        <path d="M-20-38h40v8h-40zM-34 0h68v8h-68z" fill="var(--sand-72)" />
      </g>
    </Prop>
  );
}
