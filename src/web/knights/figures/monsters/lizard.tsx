import { Flat, Limb, Line, Mass, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const lizard: Body = {
  size: 1.45,
  gait: 'crawls',
  hide: 'var(--teal-63)',
  brow: [74, 38],
  draw: () => (
    <>
      <Limb d="M38 78l6 8l-2 6h7M68 74l10 8l0 10h7" width={6} tone={FAR} />
      <Flat d="M18 62L18 48L28 54L31 39L40 49L47 35L53 48L62 38L64 58Z" tone="var(--red-62)" />
      <Flat d="M26 82Q0 80 2 56Q4 44 13 40Q6 58 26 62Z" />
      <Mass d="M16 70Q20 52 44 51Q70 50 72 68Q68 85 44 85Q20 86 16 70Z" />
      <Line d="M36 81H58" tone={PALE} width={5} />
      <Line d="M32 61q3 3 6 0M42 58q3 3 6 0M40 67q3 3 6 0" tone={FAR} />
      <Limb d="M28 76l-7 8l3 7h7M58 74l-3 9l6 8h6" width={7} />
      <Points d="M32 88l6 6h-6ZM68 88l6 6h-6Z" />
      <Strike x={62} y={62}>
        <Flat d="M66 66L50 60L57 53L49 42L60 42L58 28L69 35L74 24L78 44Z" tone="var(--red-62)" />
        <Flat d="M70 54H95L90 68L72 66Z" tone={MAW} />
        <Flat d="M64 60Q78 67 93 66Q90 74 76 72Q66 70 64 60Z" tone={PALE} />
        <Points d="M78 57l2 6l3-6ZM88 56l2 7l3-7Z" />
        <Mass d="M60 52Q62 39 76 40Q88 43 97 50Q98 57 88 57L68 61Q60 60 60 52Z" />
        <Glare x={77} y={48} size={1.15} tone="var(--green-97)" />
      </Strike>
    </>
  ),
};
