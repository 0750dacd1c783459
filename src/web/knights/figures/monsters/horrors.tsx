import { BONE, Flat, LEATHER, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import { WEAPONS } from '../kit/gear.js';
import { type Body, DARK, Eyes, Glare, PALE, Strike } from '../kit/parts.js';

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
        tone={DARK}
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

export const golem: Body = {
  size: 1.65,
  hide: 'var(--dusk-68)',
  brow: [54, 10],
  draw: () => (
    <>
      <Mass d="M28 72H43L45 94H23Z" tone={DARK} />
      <Mass d="M50 72H63L71 94H50Z" tone={DARK} />
      <Strike x={70} y={36}>
        <Mass d="M70 38L82 36L88 58L76 60Z" tone={DARK} />
        <Mass d="M74 56L92 52L98 68L92 77L77 75Z" />
        <Line d="M86 68l1 7M92 66l1 7" />
        <Mass d="M64 26L80 24L86 38L70 44Z" />
      </Strike>
      <Mass d="M32 60H62L64 74L46 79L29 74Z" />
      <Mass d="M20 28L42 20L72 28L70 52L60 65H34L22 50Z" />
      <Line d="M50 40l7 8l-7 8l-7-8ZM50 56v6M57 48l9-3" tone="var(--teal-89)" width={2.4} />
      <Mass d="M12 42H25L23 62H10Z" tone={DARK} />
      <Mass d="M6 60L24 58L28 74L21 82L5 78Z" />
      <Mass d="M8 30L20 21L33 27L30 44L10 45Z" />
      <Line d="M21 23l-2 8l5 4M13 72v7M19 72v8" />
      <Shine d="M12 32l5-4" />
      <Mass d="M42 13L60 9L68 16L67 32L44 33Z" />
      <Patch d="M47 18L57 21L67 18V25H48Z" />
      <Eyes>
        <Line d="M51 22l3 1M61 23l3-1" tone="var(--teal-89)" width={2.4} />
      </Eyes>
    </>
  ),
};

export const skeleton: Body = {
  size: 1.05,
  hide: 'var(--sand-91)',
  brow: [48, 11],
  draw: () => (
    <>
      <Limb d="M42 74l-4 9l0 10h6M52 74l5 9l-1 10h7" width={3.5} />
      <Strike x={56} y={54}>
        <Limb d="M56 54L63 66L75 64" width={3.5} />
        <g transform="translate(76 64) rotate(14)">
          <WEAPONS.D8 />
        </g>
        <Flat d={oval(76, 64, 3.5)} />
      </Strike>
      <Flat d="M37 70H57L59 81L52 78L47 84L43 78L35 81Z" tone="var(--wine-42)" />
      <Flat d="M37 52H57L54 68H40Z" tone="var(--stone-27)" />
      <Line d="M47 48V70M37 53H57M38 59Q47 62 56 59M40 65Q47 67 54 65" tone="var(--hide)" width={3} />
      <Limb d="M36 54L28 63L30 74" width={3.5} />
      <Flat d="M41 38H61V47Q51 50 41 46Z" />
      <Mass d={oval(49, 28, 17, 14)} />
      <Patch d="M41 27L52 30Q52 37 46 36T41 27ZM65 27L57 30Q57 37 61 36T65 27ZM54 36l2 5h-4Z" />
      <Eyes>
        <Patch d={oval(47, 32, 1.7) + oval(61, 32, 1.5)} tone="var(--teal-89)" />
      </Eyes>
      <Line d="M47 44v4M52 44v4M57 44v4" width={1.4} />
      <Mass d="M31 25Q31 9 48 9T66 23Q48 20 31 25Z" tone="var(--brown-53)" />
      <Line d="M52 10l-3 5l4 4" width={1.5} />
      <Shine d="M37 18q2-4 6-5" />
    </>
  ),
};

export const slime: Body = {
  size: 0.95,
  gait: 'oozes',
  hide: 'var(--green-71)',
  brow: [54, 30],
  draw: () => (
    <>
      <Flat d={oval(6, 91, 3, 2.5) + oval(22, 30, 3) + oval(30, 19, 1.5)} />
      <Strike x={50} y={92}>
        <Mass d="M14 94Q8 86 18 80Q20 32 52 28Q86 28 86 78Q98 86 92 94Z" />
        <Patch d={oval(30, 76, 4) + oval(37, 85, 2.5) + oval(29, 64, 2)} tone={PALE} />
        <Line d="M38 70l-6-16" tone="var(--sheen-30)" width={3} />
        <Shine d="M30 50q5-13 16-15" />
        <Flat d="M47 68Q64 62 80 66Q80 84 64 84Q49 84 47 68Z" tone="var(--green-30)" />
        <Points d="M51 67l4 9l3-10ZM62 65l3 8l3-8ZM72 66l3 9l3-8ZM58 83l3-6l3 7ZM67 83l3-6l2 5Z" tone={PALE} />
        <Glare x={54} y={50} size={1.4} tone={BONE} />
        <Glare x={74} y={50} size={1.1} tone={BONE} far />
      </Strike>
    </>
  ),
};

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
        <Flat d="M56 42L74 50L72 64L66 59L58 64Z" tone={DARK} />
        <Points d={oval(76, 54, 3.5)} />
      </Strike>
      <Flat d="M38 38H64Q70 62 58 78L54 72Q48 86 36 90L38 79Q26 88 12 84Q22 78 22 72Q14 74 6 68Q30 62 38 38Z" />
      <Patch d="M62 44Q68 62 58 77L54 71Q48 84 38 88Q56 66 56 46Z" tone={DARK} />
      <Line d="M42 54Q38 68 28 76" tone={DARK} />
      <Mass d="M34 42Q32 26 36 18L26 10Q44 4 56 9Q72 16 70 42Q52 52 34 42Z" />
      <Patch d="M45 40Q43 20 57 18Q68 22 67 40Q56 47 45 40Z" tone="var(--slate-15)" />
      <Eyes>
        <Patch d="M48 28l8 4q-6 4-8-4ZM66 28l-6 4q5 4 6-4Z" tone="var(--teal-89)" />
      </Eyes>
      <Shine d="M39 24q1-7 7-10" />
    </>
  ),
};
