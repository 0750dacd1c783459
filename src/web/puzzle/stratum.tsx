import './stratum.css';
import type { ComponentChildren, JSX } from 'preact';
import { Bones } from '../art/bones.js';
import { Crystals } from '../art/crystals.js';
import { Drawing } from '../art/drawing.js';
import { Gold } from '../art/gold.js';
import { Headframe } from '../art/headframe.js';
import { Mushrooms } from '../art/mushrooms.js';

const AT = { x: 0, y: 0 };

/** From the surface down: the hue of each layer, and what lies buried in it. */
const LAYERS = [
  { hue: 36, find: <Mushrooms {...AT} colour="var(--orange-69)" /> },
  { hue: 16, find: <Bones {...AT} /> },
  { hue: 150, find: <Mushrooms {...AT} colour="var(--teal-76)" /> },
  { hue: 205, find: <Crystals {...AT} colour="var(--teal-82)" /> },
  { hue: 265, find: <Crystals {...AT} colour="var(--purple-73)" /> },
  { hue: 345, find: <Gold {...AT} /> },
];

const EDGE = 'M-2 14l9-6 8 5 11-9 9 8 7-3 12 7 10-10 9 5 8-5 11 8 10-4';

type Point = readonly [x: number, y: number];

interface StratumProps {
  /** Counted from 0. */
  depth: number;
  title: string;
  /** For each level, whether the player has come as far. */
  reached: readonly boolean[];
  /** Whether he has gone on below. */
  passed: boolean;
  children: ComponentChildren;
}

/** A chapter, as a layer of rock with a passage that winds from level to level. */
export function Stratum({ depth, title, reached, passed, children }: StratumProps): JSX.Element {
  const { hue, find } = LAYERS[depth % LAYERS.length] ?? {};
  // In hundredths of the layer. They need only be near the levels' cards, which hide the joins.
  const share = (index: number): number => (index + 0.5) / reached.length;
  const across = reached.map((_, index): Point => [100 * share(index), index % 2 ? 60 : 42]);
  const down = reached.map((_, index): Point => [index % 2 ? 72 : 28, 8 + 88 * share(index)]);
  const lit = [...reached, passed];
  return (
    <section class="stratum" style={{ '--hue': hue, '--levels': reached.length }}>
      <svg class="seam" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d={`${EDGE}V24H-2z`} />
      </svg>
      {['first', 'second'].map((which) => (
        <Drawing key={which} class={`find ${which}`} viewBox="-45 -65 90 90">
          {find}
        </Drawing>
      ))}
      <div class="workings">
        {depth === 0 && (
          <Drawing class="headframe" viewBox="-40 -60 80 70">
            <Headframe {...AT} />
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
    <svg class={`passage ${way}`} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="passage-rim" d={legs.join('')} />
      <path class="passage-floor" d={legs.join('')} />
      {legs.map((leg, index) => (
        <path key={leg} class={lit[index] ? 'footprints lit' : 'footprints'} d={leg} />
      ))}
    </svg>
  );
}
