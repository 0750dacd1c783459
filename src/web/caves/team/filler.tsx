import type { JSX } from 'preact';
import { Lantern } from './lantern.js';
import { Person } from './person.js';

const HAIR = 'var(--brown-41)';

/** A bobble hat, dungarees and a shovel. */
export function Filler(): JSX.Element {
  return (
    <Person
      skin="var(--sand-72)"
      hair={HAIR}
      behind={<path fill={HAIR} d="M31 28q-8 3-5 9-3 7 5 9h38q8-2 5-9 3-6-5-9z" />}
      clothes={
        <>
          <path fill="var(--blue-50)" stroke-width="2" d="M34.5 70H41V55h4v6h10v-6h4v15h6.5l1.5 7q0 4-17 4t-17-4z" />
          <path stroke="var(--gold-90)" d="M44.5 65h0M55.5 65h0" />
          <Lantern x={28} y={73} scale={0.72} />
        </>
      }
      hat={
        <>
          <circle fill="var(--slate-95)" cx="47" cy="7" r="6" />
          <path class="person-coat" d="M31 27q1-17 19-17t19 17z" />
          <path class="plain" fill="var(--shade-15)" d="M57 12q10 4 11 14h-7q0-8-4-14z" />
          <path fill="var(--slate-95)" d="M29 25q21-6 42 0 2 4 0 8-21-5-42 0-2-4 0-8z" />
          <path stroke="var(--blue-79)" stroke-width="1.6" d="M37 26v3M45 25v3M54 25v3M63 26v3" />
        </>
      }
      tool={
        <g transform="rotate(14 74 68)">
          <rect fill="var(--brown-60)" x="71" y="46" width="6" height="40" rx="3" />
          <rect fill="var(--brown-60)" x="67" y="84" width="14" height="5.5" rx="2.7" />
          <path fill="var(--slate-84)" d="M65 51V39q1-9 11-13 10 4 11 13v12z" transform="translate(-2)" />
          <path class="plain" fill="var(--dusk-68)" d="M74 28q9 4 9.5 11v10.5H74z" />
        </g>
      }
    />
  );
}
