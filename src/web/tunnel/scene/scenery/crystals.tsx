import type { JSX } from 'preact';

/** A cluster that grows up from the origin. */
export function Crystals({ colour }: { colour: string }): JSX.Element {
  return (
    <g stroke-width="3.5">
      {['rotate(-38) scale(.72)', 'rotate(36) scale(.62)', 'rotate(-3)'].map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-8 0l-5-40 13-17 13 17-5 40z" fill={colour} />
          <path d="M0-53l11 13-5 38h-4l1-37z" fill="var(--shade-20)" stroke="none" />
          <path d="M-7-38l2 18" stroke="var(--sheen-80)" stroke-width="3" />
        </g>
      ))}
      <path d="M-24 7q2-13 14-11 10-6 20 0 12-2 14 11z" fill="var(--stone)" />
    </g>
  );
}
