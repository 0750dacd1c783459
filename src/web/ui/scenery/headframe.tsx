import type { JSX } from 'preact';
import { type Placed, Prop } from './prop.js';

/** The winding wheel over a shaft. */
export function Headframe(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <g class="inked" fill="#a9713f">
        <path d="M0-36V6" />
        <circle cy="-42" r="15" fill="#8793a6" />
        <circle cy="-42" r="10" fill="#434d60" />
        <path d="M-10-42h20M0-52v20" stroke="#c3ccd8" />
        <path d="M-28 4l17-40h8l-16 40zM28 4l-17-40h-8l16 40z" />
        <path d="M-20-38h40v8h-40zM-34 0h68v8h-68z" fill="#c48b4f" />
      </g>
    </Prop>
  );
}
