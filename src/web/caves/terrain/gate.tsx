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

/** The plate has the same lamps as the gate that it opens. Under a load it sinks and turns green. */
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
