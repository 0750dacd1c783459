import { Flat, INK, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import { type Body, DARK, Glare, MAW, Strike } from '../kit/parts.js';

export const bat: Body = {
  size: 0.72,
  gait: 'flies',
  hide: 'var(--purple-53)',
  brow: [54, 30],
  draw: () => (
    <>
      <Flat d="M60 50Q72 20 90 18Q100 38 97 60Q90 50 85 62Q77 54 64 68Z" tone={DARK} />
      <Flat d="M46 50Q34 16 14 14Q0 36 3 62Q12 50 19 64Q28 54 44 70Z" tone={DARK} />
      <Line d="M46 50Q34 18 14 15Q18 40 19 60M88 20L85 58" tone="var(--hide)" width={2.5} />
      <Limb d="M48 74l-3 9M58 74l2 9" width={2.5} />
      <Mass d={oval(53, 63, 12, 14)} />
      <Strike x={52} y={58}>
        <Flat d="M42 40L38 16L54 32ZM58 32L72 16L70 42Z" />
        <Mass d={oval(56, 44, 16, 14)} />
        <Patch d="M50 49Q60 53 69 48Q62 62 50 49Z" tone={MAW} />
        <Points d="M52 51l2 8l3-7ZM63 52l2 7l2-9Z" />
        <Glare x={52} y={41} size={0.9} />
        <Glare x={65} y={41} size={0.8} far />
      </Strike>
    </>
  ),
};

export const hound: Body = {
  size: 1.05,
  hide: 'var(--dusk-48)',
  brow: [70, 26],
  draw: () => (
    <>
      <Flat d="M18 56Q2 50 4 28L9 34L12 26Q14 42 26 48Z" />
      <Limb d="M34 66L38 78L32 90h6M62 66L72 78L74 91h6" width={6} tone={DARK} />
      <Flat d="M30 48L33 36L40 42L44 28L51 36L57 22L64 40Z" tone="var(--orange-75)" />
      <Mass d="M14 58Q18 44 36 46Q54 34 68 44Q74 72 56 75Q44 72 36 68Q16 76 14 58Z" />
      <Limb d="M23 66L22 78L14 82L14 91h7M54 66L52 80L55 91h7" width={7} />
      <Patch d={oval(24, 62, 8, 9) + oval(54, 62, 9, 9)} tone="var(--hide)" />
      <Line d="M35 52l3 5l-3 5M43 50l3 6l-2 6" tone="var(--orange-75)" />
      <Strike x={60} y={50}>
        <Flat d="M72 32L78 16L82 36Z" tone={DARK} />
        <Flat d="M66 46H93L88 64L68 60Z" tone={MAW} />
        <Flat d="M64 54Q76 62 91 61Q90 69 78 68Q66 66 64 54Z" />
        <Points d="M77 50l2 7l3-7ZM87 49l2 8l3-8ZM83 61l2-5l2 5Z" />
        <Mass d="M54 44Q56 28 72 29Q80 30 83 37L96 40Q98 50 88 50L72 51L62 60L60 54L53 55Z" />
        <Flat d="M58 35L58 14L70 30Z" />
        <Flat d={oval(95, 41, 2.5, 2)} tone={INK} />
        <Glare x={75} y={38} size={0.9} />
      </Strike>
    </>
  ),
};

export const rat: Body = {
  size: 0.62,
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
        <Flat d={oval(73, 43, 6, 8)} tone={DARK} />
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
