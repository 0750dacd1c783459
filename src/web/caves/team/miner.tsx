import type { JSX } from 'preact';
import { Person } from './person.js';

const HAIR = 'var(--brown-41)';

/** A helmet with a lamp, a beard and a pick. */
export function Miner(): JSX.Element {
  return (
    <Person
      skin="var(--sand-84)"
      hair={HAIR}
      features={
        <>
          <path fill={HAIR} stroke-width="2.4" d="M32 39q4 7 11 6h14q7 1 11-6 3 19-18 22-21-3-18-22z" />
          <ellipse class="plain" fill="var(--sand-84)" cx="50" cy="49" rx="6" ry="3.6" />
        </>
      }
      clothes={
        <>
          <path fill="var(--brown-43)" stroke-width="2" d="M33.7 72h32.6l.7 5q0 4-17 4t-17-4z" />
          <rect fill="var(--slate-84)" stroke-width="2" x="46" y="70.5" width="8" height="6" rx="1.5" />
        </>
      }
      hat={
        <>
          <path class="person-coat" d="M29 29Q29 8 50 8t21 21z" />
          <path class="plain" fill="var(--shade-15)" d="M58 10q12 5 12 18h-8q1-11-4-18z" />
          <path class="plain" fill="var(--sheen-50)" d="M33 22q2-8 9-10l1 3q-5 2-6 8z" />
          <rect class="person-coat" x="25" y="26" width="50" height="6.5" rx="3.2" />
          <g class="person-face">
            <circle class="plain" fill="var(--sand-93)" opacity=".4" cx="50" cy="19" r="12" />
            <circle fill="var(--stone-97)" cx="50" cy="19" r="6.2" />
          </g>
        </>
      }
      tool={
        <g transform="rotate(14 74 68)">
          <rect fill="var(--brown-60)" x="71" y="31" width="6" height="52" rx="3" />
          <path fill="var(--slate-84)" d="M55 44q6-14 19-14t20 14q-10-6-20-6t-19 6z" />
          <rect fill="var(--dusk-68)" stroke-width="2.4" x="70" y="28.5" width="8" height="11" rx="2" />
        </g>
      }
    />
  );
}
