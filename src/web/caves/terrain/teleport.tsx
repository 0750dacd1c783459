import type { JSX } from 'preact';

const ARM = 'M.2-.7C1.6-1.3 2.5.2 1.9 1.5 1.2 3-.8 3.6-2.7 2.7-.9 3 .7 2.4 1.3 1.2 1.7.3 1.3-.6.2-.7z';

/** A violet whirlpool in the floor. */
export const teleport: JSX.Element = (
  <>
    <g class="plain" transform="translate(5 5.5) scale(1 .86)">
      <circle r="5" fill="#b98bff" opacity=".3" />
      <circle r="4.2" fill="#8a55e6" stroke="#2a1257" />
      <circle r="3.3" fill="#5c2fb8" />
      <circle r="2.2" fill="#361879" />
      <circle r="1.1" fill="#140633" />
      {[0, 90, 180, 270].map((angle) => (
        <path key={angle} fill={angle % 180 ? '#b98bff' : '#ecdcff'} transform={`rotate(${angle})`} d={ARM} />
      ))}
    </g>
    <path class="plain" fill="#e3ccff" d="m1.4.6.25.8.8.25-.8.25-.25.8-.25-.8-.8-.25.8-.25z" />
  </>
);
