import type { JSX } from 'preact';

/** A brass slab with a weight on its face. Under a load it sinks and turns green, as the gates' lamps do. */
export const plate: JSX.Element = (
  <>
    <rect fill="#3b3229" x=".4" y="1.9" width="9.2" height="7.8" rx="1" />
    <rect fill="#8a6120" x="1" y="3" width="8" height="6.1" rx=".7" />
    <g class="plate-top">
      <rect x="1" y="1.4" width="8" height="6.5" rx=".7" />
      <path fill="none" stroke="#fff9" d="M1.5 5.5V2.3q0-.4.4-.4h4" />
      <g stroke="#4a3210" stroke-width=".45">
        <path d="M2.1 2.7h0M7.9 2.7h0M2.1 7h0M7.9 7h0" />
        <circle fill="none" cx="5" cy="3.3" r=".6" />
        <path fill="#4a3210" d="M3.9 4.2h2.2l.7 2.3H3.2z" />
      </g>
    </g>
  </>
);
