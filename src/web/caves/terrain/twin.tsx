import type { JSX } from 'preact';

/** A dais with a two-way sign, between a pair of crystals that stay in sight beside whoever stands on it. */
export const twin: JSX.Element = (
  <>
    <path fill="#14707e" d="M.5 6.8v1l2.3 1.9h4.4l2.3-1.9v-1z" />
    <path fill="#54e3e6" d="M2.8 2h4.4l2.3 2v2.9L7.2 8.9H2.8L.5 6.9V4z" />
    <path class="plain" fill="#0a4552" d="M3.1 2.7h3.8l1.8 1.6v2.3L6.9 8.2H3.1L1.3 6.6V4.3z" />
    <path fill="none" stroke="#d6fdff" stroke-width=".6" d="M3.1 4.4h3.8M6 3.5l.9.9-.9.9M6.9 6.5H3.1M4 5.6l-.9.9.9.9" />
    {[1.2, 8.8].map((x) => (
      <g key={x} transform={`translate(${x})`}>
        <path fill="#2fbccb" d="M0 .2.95 1.5.6 4.1H-.6l-.35-2.6z" />
        <path class="plain" fill="#d6fdff" d="M0 .55v3.35h-.45l-.3-2.35z" />
      </g>
    ))}
  </>
);
