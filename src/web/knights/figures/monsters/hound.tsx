import { Flat, INK, Limb, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, Strike } from '../kit/parts.js';

export const hound: Body = {
  size: 1.05,
  gait: 'walks',
  hide: 'var(--dusk-48)',
  brow: [70, 26],
  draw: () => (
    <>
      <Flat d="M18 56Q2 50 4 28L9 34L12 26Q14 42 26 48Z" />
      <Limb d="M34 66L38 78L32 90h6M62 66L72 78L74 91h6" width={6} tone={FAR} />
      <Flat d="M30 48L33 36L40 42L44 28L51 36L57 22L64 40Z" tone="var(--orange-75)" />
      <Mass d="M14 58Q18 44 36 46Q54 34 68 44Q74 72 56 75Q44 72 36 68Q16 76 14 58Z" />
      <Limb d="M23 66L22 78L14 82L14 91h7M54 66L52 80L55 91h7" width={7} />
      <Patch d={oval(24, 62, 8, 9) + oval(54, 62, 9, 9)} tone="var(--hide)" />
      <Line d="M35 52l3 5l-3 5M43 50l3 6l-2 6" tone="var(--orange-75)" />
      <Strike x={60} y={50}>
        <Flat d="M72 32L78 16L82 36Z" tone={FAR} />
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
