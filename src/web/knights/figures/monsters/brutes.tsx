import {
  BONE,
  Flat,
  LEATHER,
  Limb,
  Line,
  Mass,
  oval,
  Patch,
  Points,
  Shine,
  STEEL,
  WOOD,
} from '../../../art/drawing.js';
import { WEAPONS } from '../kit/gear.js';
import { type Body, DARK, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const fiend: Body = {
  size: 1.1,
  hide: 'var(--red-55)',
  brow: [52, 18],
  draw: () => (
    <>
      <Flat d="M38 58Q34 34 14 26Q4 42 6 60Q14 52 19 64Q26 58 34 70Z" tone={DARK} />
      <Limb d="M38 78Q20 90 13 78" width={2.5} />
      <Flat d="M8 81l2-11l9 7Z" />
      <Limb d="M43 76l-5 8l2 8h5M54 76l6 7l-3 9h6" width={6} tone={DARK} />
      <Strike x={57} y={58}>
        <Limb d="M57 58Q64 68 77 64" width={6} />
        <Limb d="M74 90L84 14M76 17Q73 30 82 31Q91 32 92 19" width={2.5} tone={STEEL} />
        <Flat d={oval(77, 64, 4)} />
      </Strike>
      <Mass d={oval(48, 65, 14, 16)} />
      <Patch d={oval(52, 68, 7, 9)} tone={PALE} />
      <Limb d="M38 58Q30 64 33 73" width={6} />
      <Flat d="M36 28Q24 18 32 4Q34 16 44 20ZM58 20Q66 16 66 4Q75 18 65 28Z" tone={BONE} />
      <Mass d={oval(51, 35, 18, 16)} />
      <Patch d="M43 41Q55 46 66 40Q60 52 51 49Z" />
      <Patch d="M46 42l2 6l3-5ZM59 43l2 5l3-7Z" tone={BONE} />
      <Glare x={48} y={32} />
      <Glare x={63} y={32} size={0.85} far />
      <Shine d="M38 30q1-4 4-6" />
    </>
  ),
};

export const goblin: Body = {
  size: 0.85,
  hide: 'var(--green-65)',
  brow: [50, 21],
  draw: () => (
    <>
      <Limb d="M42 78l-6 7l1 7h7M54 78l5 6l-1 8h8" width={5} />
      <Strike x={56} y={62}>
        <Limb d="M56 62Q64 72 77 68" width={5} />
        <g transform="translate(78 68) rotate(22)">
          <WEAPONS.D4 />
        </g>
        <Flat d={oval(78, 68, 4)} />
      </Strike>
      <Mass d="M37 54H58L63 82L55 79L50 84L44 79L37 83L32 79Z" tone="var(--brown-50)" />
      <Line d="M35 71H60" width={3} />
      <Limb d="M38 61Q27 66 29 76" width={5} />
      <Flat d="M64 34L84 22Q80 42 66 46Z" tone={DARK} />
      <Mass d={oval(51, 39, 20, 18)} />
      <Flat d="M35 34L8 22Q12 46 34 47Z" />
      <Patch d="M32 38L16 30Q20 41 32 43Z" tone="var(--red-64)" />
      <Flat d="M42 23l0-9l6 5l4-8l3 11Z" tone="var(--grey-32)" />
      <Patch d="M41 45Q54 51 68 45Q62 57 52 55Q44 54 41 45Z" />
      <Patch d="M45 47l2 5l3-4ZM52 49l3 4l2-4ZM60 48l2 4l3-6Z" tone={BONE} />
      <Glare x={48} y={35} size={1.1} />
      <Glare x={64} y={35} size={0.9} far />
      <Points d="M56 37Q66 39 70 45Q62 45 55 43" tone="var(--hide)" />
    </>
  ),
};

export const ogre: Body = {
  size: 1.6,
  hide: 'var(--sand-72)',
  brow: [56, 14],
  draw: () => (
    <>
      <Limb d="M34 76l-3 13M54 76l3 13" width={12} tone={DARK} />
      <Flat d="M23 94Q23 86 33 86Q42 88 42 94ZM50 94Q50 86 60 86Q70 88 70 94Z" />
      <Strike x={62} y={42}>
        <Limb d="M62 42Q70 60 80 58" width={11} tone={DARK} />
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
      <Points d={oval(60, 30, 3.5, 2.5)} tone={DARK} />
      <Glare x={52} y={24} size={0.75} />
      <Glare x={65} y={24} size={0.65} far />
    </>
  ),
};

export const troll: Body = {
  size: 1.6,
  hide: 'var(--teal-64)',
  brow: [66, 20],
  draw: () => (
    <>
      <Limb d="M30 70l-5 10l3 10h8M46 70l6 10l-2 10h9" width={9} tone={DARK} />
      <Strike x={60} y={42}>
        <Limb d="M60 42L76 60L86 72" width={9} tone={DARK} />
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
