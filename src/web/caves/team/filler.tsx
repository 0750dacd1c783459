import type { JSX } from 'preact';
import { Lantern } from './lantern.js';
import { Person } from './person.js';

const HAIR = '#6b4226';

/** A bobble hat, dungarees and a shovel. */
export function Filler(): JSX.Element {
  return (
    <Person
      skin="#c98f5f"
      hair={HAIR}
      behind={<path fill={HAIR} d="M31 28q-8 3-5 9-3 7 5 9h38q8-2 5-9 3-6-5-9z" />}
      clothes={
        <>
          <path fill="#2b62ad" stroke-width="2" d="M34.5 70H41V55h4v6h10v-6h4v15h6.5l1.5 7q0 4-17 4t-17-4z" />
          <path stroke="#ffcf5c" d="M44.5 65h0M55.5 65h0" />
          <Lantern x={28} y={73} scale={0.72} />
        </>
      }
      hat={
        <>
          <circle fill="#e9f5ff" cx="47" cy="7" r="6" />
          <path class="person-coat" d="M31 27q1-17 19-17t19 17z" />
          <path class="plain" fill="#0002" d="M57 12q10 4 11 14h-7q0-8-4-14z" />
          <path fill="#e9f5ff" d="M29 25q21-6 42 0 2 4 0 8-21-5-42 0-2-4 0-8z" />
          <path stroke="#9cc3e6" stroke-width="1.6" d="M37 26v3M45 25v3M54 25v3M63 26v3" />
        </>
      }
      tool={
        <g transform="rotate(14 74 68)">
          <rect fill="#a9713f" x="71" y="46" width="6" height="40" rx="3" />
          <rect fill="#a9713f" x="67" y="84" width="14" height="5.5" rx="2.7" />
          <path fill="#c3ccd8" d="M65 51V39q1-9 11-13 10 4 11 13v12z" transform="translate(-2)" />
          <path class="plain" fill="#8793a6" d="M74 28q9 4 9.5 11v10.5H74z" />
        </g>
      }
    />
  );
}
