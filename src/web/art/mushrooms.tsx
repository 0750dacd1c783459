import type { JSX } from 'preact';
import { inked, type Placed, Prop } from './drawing.js';

const CAPS = ['translate(15) rotate(14) scale(.65)', 'rotate(-6)'];

export function Mushrooms({ colour, ...at }: Placed & { colour: string }): JSX.Element {
  return (
    <Prop {...at}>
      {CAPS.map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-3-16l-2 15q5 3 10 0l-2-15" fill="var(--sand-91)" class={inked} />
          <path d="M-15-16q1-15 15-15t15 15q-15 5-30 0" fill={colour} class={inked} />
          <path d="M-7-22h.1M1-26h.1M7-20h.1" stroke="var(--stone-97)" stroke-width="4" />
        </g>
      ))}
    </Prop>
  );
}
