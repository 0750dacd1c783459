import type { JSX } from 'preact';
import styles from './cavern.module.css';
import { Drawing } from './drawing.js';
import { Bones, Crystals, Lantern, Mushrooms } from './props.js';

interface DripstonesProps {
  class: string | undefined;
  ledge: number;
  longest: number;
  /** This is the distance from one spike of rock to the next. */
  pitch: number;
}

/** Draws a row of rock spikes that hang from y = 0. The spikes are longest near the edges of a phone's screen. */
function Dripstones({ class: depth, ledge, longest, pitch }: DripstonesProps): JSX.Element {
  let [rock, shade] = ['M-760-20', ''];
  for (let x = -760; x < 760; x += pitch) {
    const chance = Math.abs(Math.sin(x * 12.99 + pitch) * 437.5) % 1;
    const root = ledge * (1 + 0.3 * Math.sin(x / 70));
    const length = longest * (0.25 + 0.75 * chance) * (0.7 - 0.3 * Math.cos(x / 62));
    const [tip, knee, end] = [x + pitch / 2, root + length * 0.45, root + length];
    const far = `Q${tip} ${end + 7} ${tip + 3} ${end}L${tip + pitch * 0.17} ${knee + 6}l4-8L${x + pitch * 0.92} ${root}`;
    rock += `L${x + 3} ${root}L${tip - pitch * 0.24} ${knee - 8}l5 7L${tip - 3} ${end}${far}`;
    shade += `M${tip + 5} ${root - 8}L${tip - 1} ${end}${far}z`;
  }
  return (
    <g class={depth}>
      <path d={`${rock}V-20z`} />
      <path class={styles.shade} d={shade} />
    </g>
  );
}

/** This is the backdrop of a board or a calendar. It is a constant, so Preact does not draw it again after a move. */
export const cavern: JSX.Element = (
  <div class={styles.cavern} aria-hidden="true" data-cavern>
    <Drawing viewBox="-700 0 1400 200" preserveAspectRatio="xMidYMin slice">
      <Dripstones class={styles.far} ledge={50} longest={190} pitch={71} />
      <Dripstones class={styles.middle} ledge={32} longest={125} pitch={53} />
      <Lantern x={-92} y={96} chain={70} size={0.9} />
      <Lantern x={112} y={76} chain={70} size={0.7} />
      <Lantern x={-480} y={120} chain={110} />
      <Lantern x={-660} y={84} chain={70} size={0.9} />
      <Dripstones class={styles.near} ledge={14} longest={66} pitch={41} />
    </Drawing>
    <Drawing viewBox="-700 -200 1400 200" preserveAspectRatio="xMidYMax slice">
      <g transform="scale(1 -1)">
        <Dripstones class={styles.far} ledge={52} longest={160} pitch={83} />
        <Dripstones class={styles.middle} ledge={34} longest={90} pitch={61} />
      </g>
      <path class={styles.near} d="M-720 9v-44q90-12 180 6t170-2 190-2q70 2 120 13t130-2 150-8 220 8 280-10V9z" />
      <g class={styles.uprightOnly}>
        <Crystals x={-146} y={-24} size={1.1} colour="var(--teal-81)" />
        <Mushrooms colour="var(--red-62)" x={-78} y={-14} size={0.8} />
        <Bones x={62} y={-10} size={0.7} />
        <Crystals x={152} y={-20} size={0.8} colour="var(--pink-76)" />
      </g>
      <Crystals x={-490} y={-22} size={1.4} colour="var(--pink-76)" />
      <Mushrooms colour="var(--red-62)" x={-430} y={-16} />
      <Bones x={420} y={-14} size={0.8} />
      <Crystals x={490} y={-18} size={1.3} colour="var(--teal-81)" />
    </Drawing>
  </div>
);
