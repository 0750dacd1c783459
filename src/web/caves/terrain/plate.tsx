import type { JSX } from 'preact';

/** A brass button let into the floor, with the gates' lamps. Under a load it sinks, and it and they turn green. */
export const plate: JSX.Element = (
  <>
    <rect class="plate-slab" stroke-width=".2" x=".6" y="1.7" width="8.8" height="7.7" rx=".6" />
    <path
      class="gate-lamps"
      stroke-width=".2"
      d="m1.5 1.9.6.7-.6.7-.6-.7zm7 0 .6.7-.6.7-.6-.7zm0 5.9.6.7-.6.7-.6-.7zm-7 0 .6.7-.6.7-.6-.7z"
    />
    <ellipse class="plain" fill="#3b3229" cx="5" cy="5.7" rx="3.9" ry="3.2" />
    <ellipse fill="#8a6120" cx="5" cy="5.7" rx="3.3" ry="2.6" />
    <g class="plate-top">
      <ellipse cx="5" cy="4.9" rx="3.3" ry="2.6" />
      <path fill="none" stroke="#fff9" d="M2.3 4.6q.2-1.2 1.4-1.6" />
      <g stroke="#6f4626" stroke-width=".35">
        <circle fill="none" cx="5" cy="3.8" r=".45" />
        <path fill="#6f4626" d="M4.1 4.5h1.8l.5 1.6H3.6z" />
      </g>
    </g>
  </>
);
