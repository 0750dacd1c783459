import type { JSX } from 'preact';
import { INK, IRON, LEATHER, Limb, noise, type Placed, STEEL, WOOD } from './drawing.js';

export const COAL = 'var(--slate-24)';

export function Lump({ x, y, size }: { x: number; y: number; size: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size}) rotate(${50 * noise(x, y) - 25})`} stroke-width="3">
      <path d="M-28-6l14-20 26-2 17 18-4 26-24 11-24-10z" fill={COAL} stroke="var(--slate-15)" />
      <path d="M-25-6l12-17 24-2-6 17-14 8z" fill="var(--blue-43)" stroke="none" />
      <path d="M5-8l6-17 15 16-3 23z" fill="var(--blue-33)" stroke="none" />
      <path d="M-22-8l9-13 13-1" stroke="var(--blue-86)" />
    </g>
  );
}

export function CoalTub({ x = 0, y = 0, size = 1 }: Placed): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke={INK} stroke-width="4">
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

/** Draws a post that holds up the roof. The right end of its beam is `tilt` units lower than the beam's middle. */
export function PitProp({ x, floor, roof, tilt }: Record<'x' | 'floor' | 'roof' | 'tilt', number>): JSX.Element {
  const braces = `m-28 ${-0.7 * tilt}L${x} ${roof + 36 + tilt}L${x + 28} ${roof + 0.7 * tilt}`;
  return (
    <>
      <Limb d={`M${x} ${floor}V${roof}${braces}`} tone={LEATHER} width={11} />
      <Limb d={`M${x - 38} ${roof - tilt}l76 ${2 * tilt}`} tone={WOOD} width={13} />
    </>
  );
}
