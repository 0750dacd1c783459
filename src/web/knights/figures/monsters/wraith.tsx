import { Flat, LEATHER, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, FAR, Strike } from '../kit/parts.js';

export const wraith: Body = {
  size: 1.2,
  gait: 'floats',
  hide: 'var(--blue-55)',
  brow: [54, 10],
  draw: () => (
    <>
      <Strike x={58} y={48}>
        <Limb d="M72 86L80 10" width={2.5} tone={LEATHER} />
        <Flat d="M78 8Q98 10 99 34Q92 20 77 18Z" tone="var(--blue-91)" />
        <Flat d="M56 42L74 50L72 64L66 59L58 64Z" tone={FAR} />
        <Points d={oval(76, 54, 3.5)} />
      </Strike>
      <Flat d="M38 38H64Q70 62 58 78L54 72Q48 86 36 90L38 79Q26 88 12 84Q22 78 22 72Q14 74 6 68Q30 62 38 38Z" />
      <Patch d="M62 44Q68 62 58 77L54 71Q48 84 38 88Q56 66 56 46Z" tone={FAR} />
      <Line d="M42 54Q38 68 28 76" tone={FAR} />
      <Mass d="M34 42Q32 26 36 18L26 10Q44 4 56 9Q72 16 70 42Q52 52 34 42Z" />
      <Patch d="M45 40Q43 20 57 18Q68 22 67 40Q56 47 45 40Z" tone="var(--slate-15)" />
      <Eyes>
        <Patch d="M48 28l8 4q-6 4-8-4ZM66 28l-6 4q5 4 6-4Z" tone="var(--teal-89)" />
      </Eyes>
      <Shine d="M39 24q1-7 7-10" />
    </>
  ),
};
