import { BONE, Flat, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, FAR, Strike } from '../kit/parts.js';

export const eye: Body = {
  size: 1.25,
  gait: 'floats',
  hide: 'var(--purple-59)',
  brow: [50, 24],
  draw: () => (
    <>
      <Limb
        d="M32 36Q18 32 16 18M44 28Q36 20 38 9M60 28Q68 20 66 9M72 38Q86 34 86 20M36 74q-8 6-4 14M52 78q4 6-2 12"
        width={3.5}
        tone={FAR}
      />
      <Flat d={oval(16, 16, 5) + oval(38, 8, 4.5) + oval(66, 8, 4.5) + oval(86, 18, 5)} tone={BONE} />
      <Patch d={oval(18, 16, 2) + oval(40, 8, 2) + oval(68, 8, 2) + oval(88, 18, 2)} />
      <Strike x={50} y={60}>
        <Mass d={oval(51, 52, 29, 28)} />
        <Flat d="M44 37L74 41Q74 57 59 57Q43 55 44 37Z" tone={BONE} />
        <Eyes shut={<Line d="M55 43l10 10M65 43L55 53" width={3} />}>
          <Points d={oval(62, 47, 6)} tone="var(--gold-77)" />
          <Patch d={oval(63, 47, 2, 5)} />
        </Eyes>
        <Line d="M40 35L76 40" width={4} />
        <Patch d="M38 62Q58 68 75 62Q68 78 54 76Q42 74 38 62Z" />
        <Patch d="M43 64l3 6l3-5ZM52 66l3 7l3-7ZM62 66l3 5l3-7Z" tone={BONE} />
        <Shine d="M28 46q2-10 10-15" />
      </Strike>
    </>
  ),
};
