import type { JSX } from 'preact';
import { Bars, DARK_STEEL, DARK_WOOD, GOLD, Layer, multiples, STEEL, WOOD } from './drawing.js';
import { Glow } from './lantern.js';
import { HEADROOM, type Layout, liftAt } from './layout.js';
import { groundAt } from './surface.js';

/** The timbered shaft, and the rope down it. */
export function Shaft({ layout }: { layout: Layout }): JSX.Element {
  const { x, y } = liftAt(layout);
  const ground = groundAt(layout, x) - 4;
  const boards = multiples(34, ground + 10, y).map((level) => `M${x - 66} ${level}h132`);
  return (
    <>
      <path d={`M${x - 68} ${ground}V${y + 22}h136V${ground}z`} fill="var(--shaft)" />
      <path d={boards.join('')} stroke="var(--shade-30)" stroke-width="3" />
      <Bars
        d={`M${x - 68} ${ground}V${y + 22}h136v-14M${x + 68} ${ground}V${y - HEADROOM}`}
        colour={DARK_WOOD}
        width={9}
      />
      <Bars d={`M${x} ${ground}V${y - 170}`} colour="var(--sand-82)" width={3} />
    </>
  );
}

export function Cage({ layout }: { layout: Layout }): JSX.Element {
  const { x, y } = liftAt(layout);
  return (
    <Layer class="mine-cage" x={x - 62} y={y - 190} width={124} height={204}>
      <g transform={`translate(${x} ${y})`}>
        <path d="M-52 0v-140h104v140z" fill="var(--dusk-33)" />
        <Glow x={0} y={-95} radius={105} />
        <path d="M-9-134a9 13 0 1 0 18 0z" fill="var(--stone-97)" stroke-width="3" />
        <path d="M-26 0v-140M0 0v-112M26 0v-140" stroke={DARK_STEEL} />
        <Bars d="M-50-62l33 60 34-60 33 60M-50-2l33-60 34 60 33-60" colour={STEEL} width={3} />
        <Bars d="M-52 0v-140M52 0v-140" colour={STEEL} width={7} />
        <Bars d="M-52-64h104" colour={GOLD} width={6} />
        <Bars d="M-38-152l38-24 38 24" colour={DARK_STEEL} width={3} />
        <circle cy="-178" r="8" fill={GOLD} />
        <path d="M-61-134v-8q61-30 122 0v8z" fill="var(--red-59)" />
        <path d="M-44-144q14-5 28-6" stroke="var(--sand-79)" stroke-width="3" />
        <rect x="-60" width="120" height="13" rx="4" fill={WOOD} />
      </g>
    </Layer>
  );
}
