import { Flat, LEATHER, Limb, Line, Mass, oval, Patch, Points, Shine, STEEL, WOOD } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, PALE, Strike } from '../kit/parts.js';

export const ogre: Body = {
  size: 1.6,
  gait: 'walks',
  hide: 'var(--sand-72)',
  brow: [56, 14],
  draw: () => (
    <>
      <Limb d="M34 76l-3 13M54 76l3 13" width={12} tone={FAR} />
      <Flat d="M23 94Q23 86 33 86Q42 88 42 94ZM50 94Q50 86 60 86Q70 88 70 94Z" />
      <Strike x={62} y={42}>
        <Limb d="M62 42Q70 60 80 58" width={11} tone={FAR} />
        <Points d="M81 20l-6-4l7-2ZM94 16l6 1l-6 5ZM92 29l6 3l-7 3Z" tone={STEEL} />
        <Flat d="M77 68L80 16Q82 5 90 7Q97 10 95 19L82 69Z" tone={WOOD} />
        <Line d="M88 16l-2 12" tone={LEATHER} />
        <Mass d={oval(81, 58, 7)} />
      </Strike>
      <Mass d="M18 44Q20 22 44 22Q66 24 68 48Q76 74 46 78Q16 78 18 44Z" />
      <Patch d={oval(51, 60, 15, 12)} tone={PALE} />
      <Line d="M53 63h1" width={2.5} />
      <Flat d="M23 70Q46 78 67 70L66 80L58 79L52 87L44 80L34 84L24 79Z" tone={LEATHER} />
      <Limb d="M24 38Q10 50 15 66" width={12} />
      <Mass d={oval(16, 70, 8)} />
      <Shine d="M18 37q3-5 8-5" />
      <Points d="M48 18L44 7L54 14Z" />
      <Flat d={oval(40, 28, 3, 4)} />
      <Mass d="M42 28Q42 14 56 14Q69 14 69 28Q76 46 56 46Q38 46 42 28Z" />
      <Line d="M48 39Q58 34 69 38" />
      <Points d="M49 39l0-8l5 6ZM64 37l4-7l1 8Z" />
      <Points d={oval(60, 30, 3.5, 2.5)} tone={FAR} />
      <Glare x={52} y={24} size={0.75} />
      <Glare x={65} y={24} size={0.65} far />
    </>
  ),
};
