import { Flat, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, Strike } from '../kit/parts.js';

export const rat: Body = {
  size: 0.62,
  gait: 'crawls',
  hide: 'var(--stone-63)',
  brow: [70, 47],
  draw: () => (
    <>
      <Limb d="M20 80Q2 76 6 58Q10 44 4 36" width={3.5} tone="var(--red-76)" />
      <Limb d="M42 84l4 8h6M68 80l6 12h6" width={4} tone="var(--red-64)" />
      <Mass d="M16 80Q12 60 24 50L23 44L31 45L33 38L40 42L45 37L49 43Q66 48 68 70Q64 88 40 88Q20 90 16 80Z" />
      <Line d="M27 70Q41 66 41 82" />
      <Limb d="M30 87l-2 5h11M57 82l2 10h7" width={4} tone="var(--red-76)" />
      <Shine d="M22 63q2-8 9-11" />
      <Strike x={58} y={66}>
        <Flat d={oval(73, 43, 6, 8)} tone={FAR} />
        <Flat d="M66 74L86 72Q86 84 74 84Z" tone={MAW} />
        <Points d="M83 72h6l-2 10Z" />
        <Mass d="M52 62Q54 46 70 48Q82 52 95 66Q92 75 72 75Q54 78 52 62Z" />
        <Flat d={oval(56, 44, 9, 10)} />
        <Patch d={oval(57, 45, 5, 6)} tone="var(--red-76)" />
        <Flat d={oval(95, 66, 2.5)} tone="var(--red-76)" />
        <Glare x={75} y={59} tone="var(--red-71)" />
        <Line d="M82 68l-11 1M83 70l-9 4" width={1} />
      </Strike>
    </>
  ),
};
