import type { JSX } from 'preact';
import { GOLD, IRON, Limb, STEEL, WOOD } from '../../../art/drawing.js';
import { DARK_WOOD, Layer, MineLight, multiples } from './drawing.js';
import { groundAt, HEADROOM, liftAt, type MineLayout } from './layout.js';
import styles from './scenery.module.css';

const WHEEL_RADIUS = 36;

export function Shaft({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, y } = liftAt(layout);
  const ground = groundAt(layout, x) - 4;
  const boards = multiples(34, ground + 10, y).map((level) => `M${x - 66} ${level}h132`);
  const timbers = `M${x - 68} ${ground}V${y + 22}h136v-14M${x + 68} ${ground}V${y - HEADROOM}`;
  return (
    <>
      <path d={`M${x - 68} ${ground}V${y + 22}h136V${ground}z`} fill="var(--shaft)" />
      <path d={boards.join('')} stroke="var(--shade-30)" stroke-width="3" />
      <Limb d={timbers} tone={DARK_WOOD} width={9} />
      <Limb d={`M${x} ${ground}V${y - 170}`} tone="var(--sand-82)" width={3} />
    </>
  );
}

export function Cage({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, y } = liftAt(layout);
  return (
    <Layer class={styles.cage} x={x - 62} y={y - 190} width={124} height={204}>
      <g transform={`translate(${x} ${y})`}>
        <path d="M-52 0v-140h104v140z" fill="var(--dusk-33)" />
        <MineLight y={-95} radius={105} />
        <path d="M-9-134a9 13 0 1 0 18 0z" fill="var(--stone-97)" stroke-width="3" />
        <path d="M-26 0v-140M0 0v-112M26 0v-140" stroke={IRON} />
        <Limb d="M-50-62l33 60 34-60 33 60M-50-2l33-60 34 60 33-60" tone={STEEL} width={3} />
        <Limb d="M-52 0v-140M52 0v-140" tone={STEEL} width={7} />
        <Limb d="M-52-64h104" tone={GOLD} width={6} />
        <Limb d="M-38-152l38-24 38 24" tone={IRON} width={3} />
        <circle cy="-178" r="8" fill={GOLD} />
        <path d="M-61-134v-8q61-30 122 0v8z" fill="var(--red-59)" />
        <path d="M-44-144q14-5 28-6" stroke="var(--sand-79)" stroke-width="3" />
        <rect x="-60" width="120" height="13" rx="4" fill={WOOD} />
      </g>
    </Layer>
  );
}

/** Finds the position of the elevator's wheel. Its axle is high above the ground if the picture has room. */
function measure(layout: MineLayout): { x: number; ground: number; axle: number } {
  const { x } = liftAt(layout);
  const ground = groundAt(layout, x);
  return { x, ground, axle: Math.min(ground - 16, Math.max(ground - 150, layout.top + WHEEL_RADIUS + 14)) };
}

/** Draws the wooden tower over the elevator shaft, and the hut beside it. */
export function Pithead({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, ground, axle } = measure(layout);
  const height = ground - axle;
  return (
    <g transform={`translate(${x} ${ground})`}>
      <path d={`M${WHEEL_RADIUS + 18} ${-height - 31}L130-34`} stroke="var(--sand-82)" stroke-width="3" />
      <Limb d={`M0 0V${-height}`} tone="var(--sand-82)" width={3} />
      <Limb d={`M-62 0L50 ${-height / 2}H-44L66 0`} tone={DARK_WOOD} width={6} />
      <Limb d={`M-66 0L-28 ${-height}H${WHEEL_RADIUS}L68 0`} tone={WOOD} width={10} />
      <path d="M92 6v-52h62v52z" fill="var(--sand-82)" />
      <path d="M83-42l18-26h44l18 26z" fill="var(--red-59)" />
      <path d="M112-32h22v20h-22zM123-32v20" fill={GOLD} stroke-width="3" />
      <Limb d="M-76 2h152" tone={WOOD} width={11} />
    </g>
  );
}

export function WindingWheel({ layout }: { layout: MineLayout }): JSX.Element {
  const { x, axle } = measure(layout);
  return (
    <Layer class={styles.wheel} x={x} y={axle - WHEEL_RADIUS} width={2 * WHEEL_RADIUS} height={2 * WHEEL_RADIUS}>
      <g transform={`translate(${x + WHEEL_RADIUS} ${axle})`}>
        <Limb d="M-32 0h64M-16-28l32 56M16-28l-32 56" tone="var(--slate-84)" width={2} />
        <Limb d="M-33 0a33 33 0 0 0 66 0a33 33 0 0 0-66 0" tone="var(--red-59)" width={7} />
        <circle r="7" fill={GOLD} stroke-width="3" />
      </g>
    </Layer>
  );
}
