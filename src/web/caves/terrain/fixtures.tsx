// These pictures each fill one cave, which is a square of ten units.
import type { JSX } from 'preact';
import styles from './fixtures.module.css';

const BOOT = 'M0-1.7q.8 0 .8 1.1L.6.4H-.6L-.8-.6q0-1.1.8-1.1zM-.6.8H.6v.4a.6.55 0 0 1-1.2 0z';
const BARS = 'M3 1v7.4M5 1v7.4M7 1v7.4M2 4h6M2 6.6h6';

export const gate: JSX.Element = (
  <>
    <rect class={styles.sill} stroke="none" x="1" y="1.5" width="8" height="7.9" />
    <path stroke-width=".55" stroke="var(--shade-50)" d="M3 9h0M5 9h0M7 9h0" />
    <g class={styles.bars}>
      <path stroke-width="1.15" d={BARS} />
      <path fill="var(--slate-84)" d="m2.35 7.9.65 1.4.65-1.4zm2 0L5 9.3l.65-1.4zm2 0L7 9.3l.65-1.4z" />
      <path stroke="var(--slate-84)" stroke-width=".6" d={BARS} />
    </g>
    <path
      fill="var(--stone-75)"
      d="M.3 9.5V2Q.3.1 2.5 0h5q2.2.1 2.2 2v7.5H8.1V3q0-1.2-1.3-1.2H3.2Q1.9 1.8 1.9 3v6.5z"
    />
    <path fill="none" stroke-width=".2" d="M.3 5.3h1.6M.3 7.5h1.6M8.1 5.3h1.6M8.1 7.5h1.6M3.6 0l.3 1.8M6.4 0l-.3 1.8" />
    <path class={styles.lamps} d="m1.1 1.9.9 1.1-.9 1.1L.2 3zm7.8 0 .9 1.1-.9 1.1L8 3z" />
  </>
);

/** A pressure plate has the same lamps as the gate that it opens. It sinks and turns green when something is on it. */
export const plate: JSX.Element = (
  <>
    <rect class={styles.slab} stroke-width=".25" x=".4" y="1.6" width="9.2" height="8" rx=".5" />
    <rect stroke="none" fill="var(--ink)" x="1.5" y="2.6" width="7" height="6.2" rx=".5" />
    <rect fill="var(--brown-49)" x="1.9" y="3" width="6.2" height="5.4" rx=".3" />
    <g class={styles.flagstone}>
      <rect x="1.9" y="2.2" width="6.2" height="5.2" rx=".3" />
      <path fill="none" stroke="var(--sheen-50)" d="M2.35 6.8V2.65H7.5" />
      <g stroke="none" fill="var(--brown-31)">
        <path transform="translate(4 5) rotate(-8)" d={BOOT} />
        <path transform="translate(6.1 4.8) rotate(8)" d={BOOT} />
      </g>
    </g>
    <path class={styles.lamps} stroke-width=".25" d="m1 4.5.8 1.1L1 6.7.2 5.6zm8 0 .8 1.1L9 6.7l-.8-1.1z" />
  </>
);

export const chestPicture: JSX.Element = (
  <g class={styles.chest}>
    <g stroke="none" fill="var(--gold-90)">
      <ellipse cx="5" cy="5.6" rx="5.3" ry="4.8" opacity=".16" />
      <ellipse cx="5" cy="5.8" rx="4.5" ry="3.9" opacity=".22" />
      <ellipse fill="var(--cave-shadow)" cx="5.2" cy="8.6" rx="4.2" ry="1" />
    </g>
    <g class={styles.openLid}>
      <path fill="var(--gold-90)" d="M1.4 5 .9 1.2Q5-.6 9.1 1.2L8.6 5z" />
      <path fill="var(--red-39)" d="M2.1 5 1.8 1.8Q5 .5 8.2 1.8L7.9 5z" />
      <path fill="var(--gold-90)" d="M1.5 5.4q.2-1.5 1.5-1.4.5-1.4 1.9-1.1 1.4-.5 2 1 1.4-.1 1.6 1.5z" />
      <path fill="none" stroke="var(--gold-71)" d="M3.2 4.7h.8M4.7 3.8h.8M6 4.7h.8" />
      <path fill="var(--teal-84)" stroke-width=".22" d="m5.9 3.1.5-.6h.9l.5.6-.95 1.1z" />
    </g>
    <path fill="var(--red-52)" d="M1.3 5.2h7.4l-.3 3.5H1.6z" />
    <path stroke="none" fill="var(--shade-20)" d="M1.5 7.3h5V5.3h2.1l-.3 3.3H1.7z" />
    <path fill="var(--gold-90)" d="M1.2 5.2h1.4v3.6H1.5zM7.4 5.2h1.4l-.3 3.6H7.4z" />
    <g class={styles.shutLid}>
      <path fill="var(--red-59)" d="M1.2 5.2V3.9q0-2.1 2-2.1h3.6q2 0 2 2.1v1.3z" />
      <path fill="none" stroke="var(--orange-76)" stroke-width=".45" d="M3.6 2.7h2.6" />
      <path
        fill="var(--gold-90)"
        d="M1.2 5.2V3.9q0-2.1 2-2.1-.6.8-.6 2.1v1.3zM8.8 5.2V3.9q0-2.1-2-2.1.6.8.6 2.1v1.3z"
      />
    </g>
    <rect fill="var(--gold-90)" x="1" y="4.8" width="8" height=".9" rx=".3" />
    <path fill="var(--sand-93)" d="M4.1 4.4h1.8v1.8L5 7l-.9-.8z" />
    <path stroke-width=".45" d="M5 5.3v.6" />
    <path
      stroke="none"
      fill="var(--white)"
      d="m8.6.4.3 1 1 .3-1 .3-.3 1-.3-1-1-.3 1-.3zM1.1 1l.2.6.6.2-.6.2-.2.6-.2-.6-.6-.2.6-.2z"
    />
  </g>
);

const BOULDER = 'M4 .9 6.2 1l1.7 1.3.8 2-.3 2.1L7 8l-2.2.5-2.1-.8L1.4 6l-.1-2.2 1-1.9z';

/** A boulder is round, grey and mossy, to look different from rock. It is small enough to show a plate under it. */
export const boulder: JSX.Element = (
  <>
    <ellipse fill="var(--cave-shadow)" stroke="none" cx="5.3" cy="8" rx="3.7" ry="1.1" />
    <g stroke="none">
      <path fill="var(--dusk-48)" d={BOULDER} />
      <path fill="var(--stone-63)" d="M4 .9 6.2 1l1.7 1.3-.1 2.6-1.6 1.9-2.7.3L1.4 6l-.1-2.2 1-1.9z" />
      <path fill="var(--stone-75)" d="m2.3 1.9 3.3-.1.8 1.9-1.5 1.7-2.5-.3-1.1-1.3z" />
      <path fill="var(--stone-56)" d="m6.4 3.7 1.4 1.2-1.6 1.9-1.3-1.4z" />
      <path fill="var(--green-59)" d="M4 .9 6.2 1l1.7 1.3q-.1 1-.9.6-.5-.5-.9-.1-.7.6-1.2-.3-.4-.4-1-.1-.9.2-.8-1z" />
      <path fill="var(--green-74)" d="M4 1.1h2l.7.6q-.9.5-1.5.1-.9-.1-1.7.1z" />
    </g>
    <path
      fill="none"
      stroke="var(--grey-32)"
      stroke-width=".22"
      d="m4.8 8.4-.4-1.2.6-.8-.2-.9M4.4 7.2l-.9-.4M8.6 4.6l-.9.4-.5-.4M2.8 3.9h.2M3.7 4.5h.1M2.4 5.8h.1"
    />
    <path fill="none" stroke-width=".36" d={BOULDER} />
  </>
);

const ARM = 'M.2-.7C1.6-1.3 2.5.2 1.9 1.5 1.2 3-.8 3.6-2.7 2.7-.9 3 .7 2.4 1.3 1.2 1.7.3 1.3-.6.2-.7z';

/** Draws a whirlpool. `depths` holds its four colours from the edge inward, and `foam` colours its spirals. */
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

/** A twin teleport is a well between two crystals. The crystals stay visible while a member stands on the well. */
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
