import type { JSX } from 'preact';
import { GOLD, noise } from '../../../art/drawing.js';
import { COAL, CoalTub, Lump } from '../../../art/mine.js';
import { Layer, MineLight, multiples } from './drawing.js';
import { coalAt, type MineLayout } from './layout.js';
import styles from './scenery.module.css';

/** Draws the wall of coal at the end of the tunnel, with a cart in front of it if there is room. */
export function CoalFace({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, y } = coalAt(layout);
  const width = layout.right - x + 40;
  const seam = `M30 14L14-40l12-50-12-56 12-56 34-26L${width} -262V44L70 30z`;
  const lumps = multiples(42, -215, 10).flatMap((down, row) =>
    multiples(46, 40, width).map((along) => ({
      x: along - 8 + (row % 2) * 16 + 10 * noise(along, down),
      y: down + 8 * noise(down, along),
    })),
  );
  return (
    <g transform={`translate(${x} ${y})`}>
      <MineLight x={10} y={-100} radius={150} />
      <path d={seam} stroke="var(--blue-55)" stroke-width="13" />
      <path d={seam} fill={COAL} />
      {lumps.map((at, index) => (
        <Lump key={index} {...at} size={0.72 + 0.4 * noise(index)} />
      ))}
      <Lump x={12} y={-18} size={0.75} />
      <Lump x={-12} y={-10} size={0.42} />
      {x - layout.places * layout.run > 180 && <CoalTub x={-78} />}
    </g>
  );
}

const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}`;

const GLINTS = [
  [34, -160],
  [66, -106],
  [36, -56],
] as const;

/** Draws the sparkles on the coal, and the small pieces that fly off the coal when the player wins. */
export function Glitter({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, y } = coalAt(layout);
  return (
    <>
      {GLINTS.map(([along, down]) => (
        <Layer key={down} class={styles.glint} x={x + along - 22} y={y + down - 22} width={44} height={44}>
          <path d={sparkle(x + along, y + down, 22)} fill="var(--white)" stroke="var(--slate-93)" stroke-width="2" />
        </Layer>
      ))}
      <Layer class={styles.chip} x={x - 60} y={y - 200} width={160} height={190}>
        {multiples(1, 0, 5).map((chip) => (
          <g key={chip}>
            <Lump x={x - 50 + 110 * noise(chip)} y={y - 180 + chip * 30} size={0.36} />
            <path d={sparkle(x - 60 + 120 * noise(chip, 7), y - 190 + chip * 30, 16)} fill={GOLD} stroke="none" />
          </g>
        ))}
      </Layer>
    </>
  );
}
