import type { JSX } from 'preact';
import { Lantern } from './lantern.js';
import { Person } from './person.js';

const HAIR = 'var(--red-52)';

/** It is all that is left of her after a fall. */
export const hat: JSX.Element = (
  <>
    <path fill="var(--stone-97)" stroke-width="2.4" d="M39 21Q24 17 22 3q15 1 19 15z" />
    <path class="person-coat" d="M17 24q10 2 33-3 23 5 33 3 0 9-33 9t-33-9z" />
    <path class="person-coat" d="M34 24q0-17 8-18 4 0 8 2 4-2 8-2 8 1 8 18-16 5-32 0z" />
    <path fill="var(--brown-43)" stroke-width="2" d="M34.5 19q15.5 4 31 0l.5 5q-16 5-32 0z" />
    <path class="plain" fill="var(--sheen-40)" d="M38 16q1-7 5-7l2 1q-4 2-4 7z" />
  </>
);

/** A wide hat with a feather, a red plait and a lantern. */
export function Adventurer(): JSX.Element {
  return (
    <Person
      skin="var(--sand-84)"
      hair={HAIR}
      behind={<path fill={HAIR} d="M30 28h40q7 14 3 25-5 4-11 1H37q1 7-5 9 0 6-7 8-3-6 1-10-4-6 0-11-1-12 4-22z" />}
      features={<path class="plain" fill={HAIR} d="M32 30h36v9q-5-2-7-6-10 4-21 1-3 5-8 6z" />}
      clothes={
        <>
          <path fill="var(--brown-43)" stroke-width="2" d="M34.5 69h31l.7 5H33.8z" />
          <rect fill="var(--gold-90)" stroke-width="2" x="46.5" y="68" width="7" height="7" rx="1.5" />
          <path fill="var(--stone-97)" stroke-width="2" d="M39 54h22L50 65z" />
        </>
      }
      hat={hat}
      tool={<Lantern x={78} y={66} scale={1.15} />}
    />
  );
}
