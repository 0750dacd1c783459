import { BONE, Flat, LEATHER, Limb, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const troll: Body = {
  size: 1.6,
  gait: 'walks',
  hide: 'var(--teal-64)',
  brow: [66, 20],
  draw: () => (
    <>
      <Limb d="M30 70l-5 10l3 10h8M46 70l6 10l-2 10h9" width={9} tone={FAR} />
      <Strike x={60} y={42}>
        <Limb d="M60 42L76 60L86 72" width={9} tone={FAR} />
        <Points d="M89 70l9 7l-9 0ZM87 76l7 11l-10-6ZM81 78l1 11l-5-9Z" />
        <Mass d={oval(84, 73, 7.5)} />
      </Strike>
      <Mass d="M14 50Q12 16 42 14Q66 16 64 46Q62 76 38 76Q16 74 14 50Z" />
      <Flat d="M19 66Q38 74 57 68L54 79L46 76L38 84L32 77L21 79Z" tone={LEATHER} />
      <Flat
        d="M14 36Q16 12 42 11Q56 12 60 22Q52 20 50 27Q44 20 39 28Q32 23 28 32Q20 28 14 36Z"
        tone="var(--green-65)"
      />
      <Limb d="M29 14l-2-6" width={2} tone={BONE} />
      <Flat d="M19 9Q24-2 34 5Z" tone="var(--red-62)" />
      <Limb d="M28 40L16 60L18 78" width={10} />
      <Points d="M12 86l1 8l4-7ZM19 87l4 7l1-9Z" />
      <Mass d={oval(18, 81, 8, 7)} />
      <Flat d="M54 32L38 28Q42 42 54 42Z" />
      <Mass d="M50 36Q50 20 65 20Q79 22 79 36Q82 55 64 54Q50 52 50 36Z" />
      <Patch d="M56 44Q66 42 77 45Q68 54 56 44Z" tone={MAW} />
      <Points d="M57 47l0-9l5 10ZM71 49l4-7l1 6Z" />
      <Glare x={62} y={31} size={0.85} />
      <Glare x={75} y={30} size={0.7} far />
      <Points d="M68 32Q84 32 86 42Q78 45 68 39" tone={PALE} />
    </>
  ),
};
