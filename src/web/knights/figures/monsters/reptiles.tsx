import { Flat, GOLD, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import { type Body, DARK, Eyes, Glare, MAW, PALE, Strike } from '../kit/parts.js';

const COMB = 'var(--red-62)';

/** A basilisk is a snake with a rooster's head. */
export const basilisk: Body = {
  size: 1.45,
  hide: 'var(--teal-63)',
  brow: [62, 16],
  draw: () => (
    <>
      <Limb d="M24 86Q5 84 8 68Q10 58 17 54" width={7} />
      <Points d="M12 52L26 42L24 60Z" tone={COMB} />
      <Limb d="M26 86H70" width={17} />
      <Line d="M25 92H71" tone={PALE} width={4} />
      <Limb d="M32 73H60" width={16} />
      <Line d="M25 84q3 3 6 0M38 86q3 3 6 0M51 86q3 3 6 0M64 84q3 3 6 0M29 71q3 3 6 0" tone={DARK} />
      <Strike x={54} y={72}>
        <Points d="M48 62L34 58L42 51L29 44L41 40L32 28L48 29Z" tone={COMB} />
        <Limb d="M50 73Q70 70 58 54Q46 42 56 32" width={17} />
        <Line d="M62 75Q74 66 63 52Q58 46 60 42" tone={PALE} width={5} />
        <Flat d="M49 24Q38 14 46 11Q50 10 53 14Q50 2 58 3Q62 4 63 11Q66 1 72 5Q76 10 71 20Z" tone={COMB} />
        <Flat d="M65 40Q61 55 68 55Q75 54 72 40Z" tone={COMB} />
        <Flat d="M68 30H88L85 43L68 40Z" tone={MAW} />
        <Line d="M76 38Q86 37 91 43l5-1m-5 1l1 5" tone="var(--red-72)" />
        <Flat d="M68 37Q78 43 86 43Q78 49 68 43Z" tone={GOLD} />
        <Mass d="M47 30Q47 16 62 16Q75 16 77 27L70 41Q50 46 47 30Z" />
        <Flat d="M75 22Q92 21 93 37Q85 31 71 35Z" tone={GOLD} />
        <Eyes shut={<Line d="M60 25l8 8M68 25l-8 8" />}>
          <Patch d={oval(64, 29, 11)} tone="color-mix(in srgb, var(--green-97) 31%, transparent)" />
          <Points d="M57 24L71 28Q70 36 63 35T57 24Z" tone="var(--green-97)" />
          <Patch d={oval(65, 30, 1.3, 3.8)} />
          <Line d="M55 22L73 27.5" width={2.6} />
        </Eyes>
      </Strike>
    </>
  ),
};

export const dragon: Body = {
  size: 2,
  hide: 'var(--red-59)',
  brow: [72, 14],
  draw: () => (
    <>
      <Flat d="M48 50Q44 24 52 4Q60 20 66 26L58 52Z" tone={DARK} />
      <Flat d="M28 86Q2 88 3 66L0 64L7 53L13 65L9 66Q12 76 28 70Z" />
      <Limb d="M58 76l8 8v8h6" width={7} tone={DARK} />
      <Flat
        d="M44 58Q44 28 32 6Q10 14 2 38Q12 32 16 46Q24 40 28 56Z"
        tone="color-mix(in srgb, var(--hide) 55%, var(--gold-77))"
      />
      <Line d="M32 8Q20 24 16 44M32 8Q28 32 28 54" tone={DARK} />
      <Limb d="M44 58Q44 28 32 6" width={3} />
      <Mass d="M20 74Q22 52 46 52Q70 50 70 68Q66 88 42 88Q22 88 20 74Z" />
      <Strike x={58} y={60}>
        <Points d="M55 50l-8-5l8-4l-5-8l9 0Z" tone={GOLD} />
        <Flat d="M51 60Q58 44 58 28H73Q70 44 71 64" />
        <Line d="M68 40Q66 52 67 62" tone={PALE} width={6} />
        <Line d="M65 46h6M64 53h6M64 60h6" width={1.2} />
        <Points d="M64 20Q54 16 50 6Q60 12 69 14ZM71 16Q65 10 65 2Q71 10 77 15Z" />
        <Flat d="M70 28H94L89 42L72 39Z" tone={MAW} />
        <Patch d="M76 35Q86 30 92 33L99 31L96 36L100 40Q86 42 76 35Z" tone="var(--gold-81)" />
        <Flat d="M64 32Q76 40 90 41Q88 47 76 45Q66 42 64 32Z" />
        <Points d="M78 30l2 5l2-5ZM87 29l2 6l3-6Z" />
        <Mass d="M58 26Q60 13 74 15L82 19L93 19Q99 28 90 30L68 33Q59 33 58 26Z" />
        <Glare x={74} y={22} size={0.85} />
        <Line d="M91 23h1" />
      </Strike>
      <Patch d="M64 62H70Q68 82 50 87Q62 76 64 62Z" tone={PALE} />
      <Mass d={oval(34, 77, 11, 12)} />
      <Flat d="M27 86H40Q46 88 46 94H27Z" />
      <Limb d="M53 70l-2 12l4 9h4" width={7} />
      <Points d="M44 89l6 5h-7ZM61 88l6 6h-7Z" />
    </>
  ),
};

export const lizard: Body = {
  size: 1.45,
  hide: 'var(--teal-63)',
  brow: [74, 38],
  draw: () => (
    <>
      <Limb d="M38 78l6 8l-2 6h7M68 74l10 8l0 10h7" width={6} tone={DARK} />
      <Flat d="M18 62L18 48L28 54L31 39L40 49L47 35L53 48L62 38L64 58Z" tone="var(--red-62)" />
      <Flat d="M26 82Q0 80 2 56Q4 44 13 40Q6 58 26 62Z" />
      <Mass d="M16 70Q20 52 44 51Q70 50 72 68Q68 85 44 85Q20 86 16 70Z" />
      <Line d="M36 81H58" tone={PALE} width={5} />
      <Line d="M32 61q3 3 6 0M42 58q3 3 6 0M40 67q3 3 6 0" tone={DARK} />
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

export const snake: Body = {
  size: 0.8,
  hide: 'var(--green-65)',
  brow: [66, 16],
  draw: () => (
    <>
      <Limb d="M24 86Q6 84 8 66" width={5} />
      <Limb d="M26 86H68" width={15} />
      <Limb d="M32 74H60" width={14} />
      <Patch d="M26 86l5-5l5 5l-5 5ZM42 87l5-5l5 5l-5 5ZM58 87l5-5l5 5l-5 5ZM32 73l5-5l5 5l-5 5Z" tone={DARK} />
      <Strike x={56} y={72}>
        <Limb d="M54 73Q72 66 54 50Q38 32 58 28" width={13} />
        <Line d="M64 70Q72 60 58 48Q50 40 56 35" tone={PALE} width={4} />
        <Flat d="M62 30L88 30L82 46L64 40Z" tone={MAW} />
        <Line d="M74 39Q86 38 92 44l5-1m-5 1l2 5" tone="var(--red-72)" />
        <Flat d="M58 34Q70 44 84 46Q80 52 68 48Q58 44 58 34Z" tone={PALE} />
        <Points d="M81 30l2 11l4-11Z" />
        <Mass d="M50 28Q52 15 68 16Q84 18 91 26Q91 32 82 32L62 36Q52 36 50 28Z" />
        <Glare x={70} y={24} tone="var(--slate-95)" />
        <Shine d="M55 24q2-4 6-4" />
      </Strike>
    </>
  ),
};
