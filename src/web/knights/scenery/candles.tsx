import type { JSX } from 'preact';
import { BONE, Flat, GOLD, Limb, Line, Mass, oval, Patch } from '../../art/drawing.js';
import { CaveProp } from './cave-prop.js';

const WICKS = [
  [24, 42],
  [50, 28],
  [76, 42],
] as const;

export function Candles(): JSX.Element {
  return (
    <CaveProp name="candles">
      <Limb d="M24 66Q26 80 50 78Q74 80 76 66M50 54V90" width={4} tone={GOLD} />
      <Mass d="M34 97Q36 87 50 87T66 97Z" tone={GOLD} />
      {WICKS.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Patch d={oval(0, -11, 14)} tone="color-mix(in srgb, var(--gold-90) 28%, transparent)" />
          <Mass d="M-5 0H5V22H-5Z" tone={BONE} />
          <Line d="M1 1v6" tone="var(--white)" width={3} />
          <Flat d="M-8 23H8L5 26H-5Z" tone={GOLD} />
          <Patch d="M0-22Q11-6 0-3Q-11-6 0-22Z" tone="var(--orange-69)" />
          <Patch d="M0-14Q5-5 0-4Q-5-5 0-14Z" tone="var(--stone-97)" />
        </g>
      ))}
    </CaveProp>
  );
}
