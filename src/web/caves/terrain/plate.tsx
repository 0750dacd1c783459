import type { JSX } from 'preact';

const BOOT = 'M0-1.7q.8 0 .8 1.1L.6.4H-.6L-.8-.6q0-1.1.8-1.1zM-.6.8H.6v.4a.6.55 0 0 1-1.2 0z';

/** A flagstone that stands proud of its socket, with bootprints and the gates' lamps. Under a load it sinks, and turns green. */
export const plate: JSX.Element = (
  <>
    <rect class="plate-slab" stroke-width=".25" x=".4" y="1.6" width="9.2" height="8" rx=".5" />
    <rect class="plain" fill="var(--ink)" x="1.5" y="2.6" width="7" height="6.2" rx=".5" />
    <rect fill="var(--brown-49)" x="1.9" y="3" width="6.2" height="5.4" rx=".3" />
    <g class="plate-top">
      <rect x="1.9" y="2.2" width="6.2" height="5.2" rx=".3" />
      <path fill="none" stroke="var(--sheen-50)" d="M2.35 6.8V2.65H7.5" />
      <g class="plain" fill="var(--brown-31)">
        <path transform="translate(4 5) rotate(-8)" d={BOOT} />
        <path transform="translate(6.1 4.8) rotate(8)" d={BOOT} />
      </g>
    </g>
    <path class="gate-lamps" stroke-width=".25" d="m1 4.5.8 1.1L1 6.7.2 5.6zm8 0 .8 1.1L9 6.7l-.8-1.1z" />
  </>
);
