import type { JSX } from 'preact';
import { Glow, inked, type Placed, Prop } from './drawing.js';

const SHARDS = ['rotate(-34) scale(.7)', 'rotate(36) scale(.62)', 'rotate(4)'];

export function Crystals({ colour, ...at }: Placed & { colour: string }): JSX.Element {
  return (
    <Prop {...at}>
      <Glow y={-18} radius={44} colour={colour} />
      {SHARDS.map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-6 0l-3-34 9-12 9 12-3 34z" fill={colour} class={inked} />
          <path d="M1-1v-42l7 9-3 33z" fill="var(--purple-24)" opacity=".3" />
          <path d="M-5-32l1 12" stroke="var(--white)" stroke-width="2" opacity=".8" />
        </g>
      ))}
      <path d="M-19 4q2-9 11-7 8-5 14 0 11-2 13 7z" fill="var(--dusk-48)" class={inked} />
    </Prop>
  );
}
