import type { JSX } from 'preact';
import { GOLD, IRON, Limb, STEEL } from '../../../art/drawing.js';
import { Layer, MineLight, multiples, noise } from './drawing.js';
import { coalAt, type MineLayout } from './layout.js';
import styles from './scenery.module.css';

const COAL = 'var(--slate-24)';

function Lump({ x, y, size }: { x: number; y: number; size: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size}) rotate(${50 * noise(x, y) - 25})`} stroke-width="3">
      <path d="M-28-6l14-20 26-2 17 18-4 26-24 11-24-10z" fill={COAL} stroke="var(--slate-15)" />
      <path d="M-25-6l12-17 24-2-6 17-14 8z" fill="var(--blue-43)" stroke="none" />
      <path d="M5-8l6-17 15 16-3 23z" fill="var(--blue-33)" stroke="none" />
      <path d="M-22-8l9-13 13-1" stroke="var(--blue-86)" />
    </g>
  );
}

function CoalTub(): JSX.Element {
  return (
    <g transform="translate(-78)">
      {[-26, 26, 0].map((along) => (
        <Lump key={along} x={along} y={Math.abs(along) / 3 - 80} size={0.7} />
      ))}
      <path d="M-50-68l10 52h80l10-52z" fill={IRON} />
      <path d="M22-62h24l-8 44h-20z" fill="var(--shade-20)" stroke="none" />
      <Limb d="M-52-67h104" tone={STEEL} width={7} />
      <path d="M-37-13a13 13 0 1 0 0-.1M11-13a13 13 0 1 0 0-.1" fill="var(--red-59)" />
      <path d="M-24-13h.1M24-13h.1" stroke-width="8" />
    </g>
  );
}

/** Draws the seam of coal at the end of the tunnel, with a tub in front of it if there is room. */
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
      {x - layout.places * layout.run > 180 && <CoalTub />}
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

/** Draws the glints on the coal, and the chips that fly from it at a win. */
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
