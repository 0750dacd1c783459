import { BONE, Flat, Limb, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, Strike } from '../kit/parts.js';
import { WEAPONS } from '../kit/weapons.js';

export const goblin: Body = {
  size: 0.85,
  gait: 'walks',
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
      <Flat d="M64 34L84 22Q80 42 66 46Z" tone={FAR} />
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
