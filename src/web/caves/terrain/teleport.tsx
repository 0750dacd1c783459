import type { JSX } from 'preact';

const ARM = 'M.2-.7C1.6-1.3 2.5.2 1.9 1.5 1.2 3-.8 3.6-2.7 2.7-.9 3 .7 2.4 1.3 1.2 1.7.3 1.3-.6.2-.7z';

/** Draws a whirlpool. The four `depths` are its colours from the rim inward, and `foam` colours its arms. */
function Whirlpool({ depths, foam }: { depths: readonly string[]; foam: readonly [string, string] }): JSX.Element {
  return (
    <g stroke="none">
      {depths.map((fill, ring) => (
        <circle key={fill} r={4.2 - ring} fill={fill} stroke={ring === 0 ? depths[3] : undefined} />
      ))}
      {[0, 1, 2, 3].map((arm) => (
        <path key={arm} fill={foam[arm % 2]} transform={`rotate(${90 * arm})`} d={ARM} />
      ))}
    </g>
  );
}

export const teleport: JSX.Element = (
  <>
    <g stroke="none" transform="translate(5 5.5) scale(1 .86)">
      <circle r="5" fill="var(--purple-73)" opacity=".3" />
      <Whirlpool
        depths={['var(--purple-58)', 'var(--purple-45)', 'var(--purple-32)', 'var(--purple-18)']}
        foam={['var(--dusk-92)', 'var(--purple-73)']}
      />
    </g>
    <path stroke="none" fill="var(--purple-86)" d="m1.4.6.25.8.8.25-.8.25-.25.8-.25-.8-.8-.25.8-.25z" />
  </>
);

/** A twin teleport is a well between two crystals, which stay in sight while a member stands on the well. */
export const twin: JSX.Element = (
  <>
    <path fill="var(--stone-56)" d="M.4 5.4v.7a4.6 3.7 0 0 0 9.2 0v-.7z" />
    <ellipse fill="var(--stone-82)" cx="5" cy="5.3" rx="4.6" ry="3.7" />
    <path stroke-width=".2" d="M5 1.6v8.2M.4 5.3h9.2M2 8.9v-.8l5.9-5.6M8 8.9v-.8L2.1 2.5" fill="none" />
    <g transform="translate(5 5.3) scale(.86 .68)">
      <Whirlpool
        depths={['var(--teal-73)', 'var(--teal-57)', 'var(--blue-44)', 'var(--slate-22)']}
        foam={['var(--slate-95)', 'var(--teal-89)']}
      />
    </g>
    {[1.2, 8.8].map((x) => (
      <g key={x} transform={`translate(${x})`}>
        <path fill="var(--teal-73)" d="M0 .2.95 1.5.6 3.9H-.6l-.35-2.4z" />
        <path stroke="none" fill="var(--slate-95)" d="M0 .55v3.15h-.45l-.3-2.15z" />
        <rect fill="var(--stone-82)" x="-.9" y="3.6" width="1.8" height=".9" rx=".3" />
      </g>
    ))}
  </>
);
