import type { JSX } from 'preact';
import { Bars, DARK_WOOD, GOLD, Layer, WOOD } from './drawing.js';
import { type Layout, liftAt } from './layout.js';
import { groundAt } from './surface.js';

const RADIUS = 36;

/** The headframe is as tall as the sky allows. The rope hangs from the wheel's left rim. */
function measure(layout: Layout): { x: number; ground: number; axle: number } {
  const { x } = liftAt(layout);
  const ground = groundAt(layout, x);
  return { x, ground, axle: Math.min(ground - 16, Math.max(ground - 150, layout.top + RADIUS + 14)) };
}

/** The headframe over the shaft, and the winding house beside it. */
export function Pithead({ layout }: { layout: Layout }): JSX.Element {
  const { x, ground, axle } = measure(layout);
  const height = ground - axle;
  return (
    <g transform={`translate(${x} ${ground})`}>
      <path d={`M${RADIUS + 18} ${-height - 31}L130-34`} stroke="var(--sand-82)" stroke-width="3" />
      <Bars d={`M0 0V${-height}`} colour="var(--sand-82)" width={3} />
      <Bars d={`M-62 0L50 ${-height / 2}H-44L66 0`} colour={DARK_WOOD} width={6} />
      <Bars d={`M-66 0L-28 ${-height}H${RADIUS}L68 0`} colour={WOOD} width={10} />
      <path d="M92 6v-52h62v52z" fill="var(--sand-82)" />
      <path d="M83-42l18-26h44l18 26z" fill="var(--red-59)" />
      <path d="M112-32h22v20h-22zM123-32v20" fill={GOLD} stroke-width="3" />
      <Bars d="M-76 2h152" colour={WOOD} width={11} />
    </g>
  );
}

export function WindingWheel({ layout }: { layout: Layout }): JSX.Element {
  const { x, axle } = measure(layout);
  return (
    <Layer class="mine-wheel" x={x} y={axle - RADIUS} width={2 * RADIUS} height={2 * RADIUS}>
      <g transform={`translate(${x + RADIUS} ${axle})`}>
        <Bars d="M-32 0h64M-16-28l32 56M16-28l-32 56" colour="var(--slate-84)" width={2} />
        <Bars d="M-33 0a33 33 0 0 0 66 0a33 33 0 0 0-66 0" colour="var(--red-59)" width={7} />
        <circle r="7" fill={GOLD} stroke-width="3" />
      </g>
    </Layer>
  );
}
