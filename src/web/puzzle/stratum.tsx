import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { Drawing } from '../art/drawing.js';
import { Bones, Crystals, Gold, Headframe, Mushrooms } from '../art/props.js';
import styles from './stratum.module.css';

/** These layers of rock go from the surface down. Each has a hue, and a `find`: a decoration buried in the rock. */
const LAYERS = [
  { hue: 36, find: <Mushrooms colour="var(--orange-69)" /> },
  { hue: 16, find: <Bones /> },
  { hue: 150, find: <Mushrooms colour="var(--teal-76)" /> },
  { hue: 205, find: <Crystals colour="var(--teal-82)" /> },
  { hue: 265, find: <Crystals colour="var(--purple-73)" /> },
  { hue: 305, find: <Mushrooms colour="var(--purple-73)" /> },
  { hue: 345, find: <Bones /> },
  { hue: 10, find: <Gold /> },
];

const EDGE = 'M-2 14l9-6 8 5 11-9 9 8 7-3 12 7 10-10 9 5 8-5 11 8 10-4';

type Point = readonly [x: number, y: number];

interface StratumProps {
  depth: number;
  title: string;
  /** This says for each level whether the player has come as far as that level. */
  reached: readonly boolean[];
  /** This is true if the player has reached the next chapter of levels. */
  passed: boolean;
  children: ComponentChildren;
}

/** Draws a chapter (a group of levels) as a layer of rock, with a curved path from level to level. */
export function Stratum({ depth, title, reached, passed, children }: StratumProps): JSX.Element {
  const { hue, find } = LAYERS[depth % LAYERS.length] ?? {};
  // The points are in hundredths of the layer's size. They need not be exact, because the levels' cards cover them.
  const share = (index: number): number => (index + 0.5) / reached.length;
  const across = reached.map((_, index): Point => [100 * share(index), index % 2 ? 60 : 42]);
  const down = reached.map((_, index): Point => [index % 2 ? 72 : 28, 8 + 88 * share(index)]);
  const lit = [...reached, passed];
  return (
    <section class={styles.stratum} style={{ '--hue': hue, '--levels': reached.length }}>
      <svg class={styles.seam} viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d={`${EDGE}V24H-2z`} />
      </svg>
      {[styles.first, styles.second].map((which) => (
        <Drawing key={which} class={clsx(styles.find, which)} viewBox="-45 -65 90 90">
          {find}
        </Drawing>
      ))}
      <div class={styles.workings}>
        {depth === 0 && (
          <Drawing class={styles.headframe} viewBox="-40 -60 80 70">
            <Headframe />
          </Drawing>
        )}
        <Passage way="across" lit={lit} points={[[100 * share(0), 0], ...across, [100 - 100 * share(0), 100]]} />
        <Passage way="down" lit={lit} points={[[84, 0], ...down, [84, 100]]} />
        <h2>{title}</h2>
        <ol>{children}</ol>
      </div>
    </section>
  );
}

function Passage({ way, points, lit }: { way: string; points: Point[]; lit: boolean[] }): JSX.Element {
  const legs = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index] ?? [x, y];
    const bend = way === 'down' ? `${fromX} ${y} ${x} ${fromY}` : `${x} ${fromY} ${fromX} ${y}`;
    return `M${fromX} ${fromY}C${bend} ${x} ${y}`;
  });
  return (
    <svg
      class={clsx(styles.passage, way === 'down' ? styles.down : styles.across)}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class={styles.passageRim} d={legs.join('')} />
      <path class={styles.passageFloor} d={legs.join('')} />
      {legs.map((leg, index) => (
        <path key={leg} class={clsx(styles.footprints, lit[index] && styles.lit)} d={leg} />
      ))}
    </svg>
  );
}
